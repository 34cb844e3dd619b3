//! Shares the functions of a large module among threads. Results keep their order, so no output depends on the number of threads.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Threads take runs of items that have at least this many instructions.
const INSTRUCTIONS_A_RUN: usize = 1024;
const LEAST_RUNS_A_THREAD: usize = 2;

/// Hands `take` what `work` makes of each run of `items`, in order and in this thread. Each thread has a `state` of its own.
pub fn for_each_run<'a, T: Sync, S, U: Send>(
    items: &'a [T],
    instructions: impl Fn(&T) -> usize,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &'a [T]) -> U + Sync,
    mut take: impl FnMut(U),
) {
    let mut count = 0;
    let continues = |item: &T, _: &T| {
        count = Some(count + instructions(item)).filter(|&count| count < INSTRUCTIONS_A_RUN).unwrap_or(0);
        count > 0 || instructions(item) == 0
    };
    let (runs, next): (Vec<&[T]>, _) = (items.chunk_by(continues).collect(), AtomicUsize::new(0));
    let threads = match runs.len() / LEAST_RUNS_A_THREAD {
        0 | 1 => 1,
        most => std::thread::available_parallelism().map_or(1, usize::from).min(most),
    };
    let results = || {
        let (mut state, work, runs, next) = (state(), &work, &runs, &next);
        std::iter::from_fn(move || {
            let index = next.fetch_add(1, Ordering::Relaxed);
            Some((index, work(&mut state, runs.get(index)?)))
        })
    };
    std::thread::scope(|scope| {
        let (send, others) = std::sync::mpsc::channel();
        for send in std::iter::repeat_n(send, threads - 1) {
            // If no thread can be had, this one does its share.
            let _ = std::thread::Builder::new()
                .spawn_scoped(scope, move || results().try_for_each(|result| send.send(result)).is_ok());
        }
        let (mut own, mut early, mut wanted) = (results(), BTreeMap::new(), 0);
        while let Some((index, result)) =
            others.try_recv().ok().or_else(|| own.next()).or_else(|| others.recv().ok())
        {
            early.insert(index, result);
            while let Some(result) = early.remove(&wanted) {
                take(result);
                wanted += 1;
            }
        }
    });
}

/// What `work` makes of each item, in order.
pub fn map<'a, T: Sync, U: Send>(
    items: &'a [T],
    instructions: impl Fn(&T) -> usize,
    work: impl Fn(&'a T) -> U + Sync,
) -> Vec<U> {
    // The largest go first, so that no thread is left with one at the end.
    let mut order: Vec<usize> = (0..items.len()).collect();
    order.sort_by_key(|&index| Reverse(instructions(&items[index])));
    let mut all = Vec::with_capacity(items.len());
    for_each_run(
        &order,
        |&index| instructions(&items[index]),
        || (),
        |(), run| run.iter().map(|&index| (index, work(&items[index]))).collect::<Vec<_>>(),
        |made| all.extend(made),
    );
    all.sort_unstable_by_key(|made| made.0);
    all.into_iter().map(|made| made.1).collect()
}

/// What `work` makes of each item, which it may change, in order.
pub fn map_mut<T: Send, U: Send>(
    items: &mut [T],
    instructions: impl Fn(&T) -> usize,
    work: impl Fn(&mut T) -> U + Sync,
) -> Vec<U> {
    let cells: Vec<(usize, Mutex<&mut T>)> =
        items.iter_mut().map(|item| (instructions(item), Mutex::new(item))).collect();
    map(&cells, |cell| cell.0, |cell| work(&mut cell.1.lock().expect("each item is locked once")))
}

/// Frees what was made for so many instructions. For a large module that takes a tenth of a disassembly's time, which the caller need not wait for.
pub fn discard(instructions: usize, value: impl Send + 'static) {
    if instructions >= 16 * INSTRUCTIONS_A_RUN {
        // If no thread can be had, the value is freed here.
        let _ = std::thread::Builder::new().spawn(move || drop(value));
    }
}
