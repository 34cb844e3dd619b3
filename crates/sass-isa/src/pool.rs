//! The static arrays that the tables are written as.

use std::collections::HashMap;

/// One static array. Equal runs of rows are stored once.
#[derive(Default)]
pub struct Pool {
    pub rows: Vec<String>,
    starts: HashMap<Vec<String>, usize>,
}

impl Pool {
    fn start(&mut self, rows: Vec<String>) -> usize {
        *self.starts.entry(rows).or_insert_with_key(|rows| {
            self.rows.extend(rows.iter().cloned());
            self.rows.len() - rows.len()
        })
    }

    pub fn index(&mut self, row: String) -> usize {
        self.start(vec![row])
    }

    pub fn span(&mut self, rows: impl IntoIterator<Item = impl ToString>) -> String {
        let rows: Vec<String> = rows.into_iter().map(|row| row.to_string()).collect();
        let length = rows.len();
        format!("Span({}, {length})", self.start(rows))
    }
}

/// The source of an array, given its name, the type of a row, and the rows.
pub fn static_array((name, row, rows): (&str, &str, Vec<String>)) -> String {
    format!("pub static {name}: [{row}; {}] = [\n{}\n];\n", rows.len(), rows.join(",\n"))
}
