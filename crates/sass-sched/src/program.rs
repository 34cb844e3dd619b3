pub struct Program;
