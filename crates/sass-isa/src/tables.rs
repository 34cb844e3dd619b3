pub fn rust_tables(){}
