//! Hands on the statements of a source. A long one is parsed in a thread of its own, ahead of their use.

use std::ops::ControlFlow;
use std::sync::mpsc;

use crate::error::SyntaxError;
use crate::reader::Reader;
use crate::statement::{Span, Statement};

const LEAST_BYTES_FOR_A_THREAD: usize = 256 << 10;
const STATEMENTS_A_BATCH: usize = 256;
/// Batches are used again and again, so that their statements keep their buffers.
const BATCHES: usize = 8;

type Batch<'s> = Vec<(Statement<'s>, Result<(), SyntaxError>)>;

/// Calls `visit` with each statement or syntax error in a part of `source`, until it breaks.
pub fn for_each_statement_in<'s>(
    source: &'s str,
    span: Span,
    visit: impl FnMut(Result<&Statement<'s>, SyntaxError>) -> ControlFlow<()>,
) {
    let mut reader = Reader::new(&source[..span.end], false);
    reader.move_to(span.start);
    drain(reader, visit);
}

fn drain<'s>(
    mut reader: Reader<'s>,
    mut visit: impl FnMut(Result<&Statement<'s>, SyntaxError>) -> ControlFlow<()>,
) {
    let mut statement = Statement::default();
    while reader.read(&mut statement).is_some_and(|outcome| visit(outcome.map(|()| &statement)).is_continue())
    {
    }
}

/// As [`for_each_statement_in`], for a whole source, where an instruction may be a [`Repeat`](crate::Kind::Repeat).
pub fn for_each_statement<'s>(
    source: &'s str,
    mut visit: impl FnMut(Result<&Statement<'s>, SyntaxError>) -> ControlFlow<()>,
) {
    let mut reader = Reader::new(source, true);
    if source.len() < LEAST_BYTES_FOR_A_THREAD {
        return drain(reader, visit);
    }
    std::thread::scope(|scope| {
        let ((send_full, full), (send_used, used)) = (mpsc::channel::<Batch>(), mpsc::channel::<Batch>());
        scope.spawn(move || {
            let fresh = std::iter::repeat_with(|| vec![(Statement::default(), Ok(())); STATEMENTS_A_BATCH])
                .take(BATCHES);
            for mut batch in fresh.chain(used) {
                let count = batch
                    .iter_mut()
                    .map_while(|(statement, outcome)| reader.read(statement).map(|read| *outcome = read))
                    .count();
                batch.truncate(count);
                if send_full.send(batch).is_err() || count < STATEMENTS_A_BATCH {
                    break;
                }
            }
        });
        for batch in full {
            if batch
                .iter()
                .try_for_each(|(statement, outcome)| visit(outcome.clone().map(|()| statement)))
                .is_break()
            {
                break;
            }
            // The parser may have finished already.
            let _ = send_used.send(batch);
        }
    });
}
