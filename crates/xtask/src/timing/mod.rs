pub mod functions;
pub mod mine;
