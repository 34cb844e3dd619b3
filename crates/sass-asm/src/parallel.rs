//! Shares the functions of a large module among threads.

const LEAST_INSTRUCTIONS_A_THREAD: usize = 4096;

/// What `work` makes of runs of `items` that have about equally many instructions, in order. A small job is one run, in this thread.
pub fn map_runs<T: Sync, U: Send>(
    items: &[T],
    instructions: impl Fn(&T) -> usize,
    work: impl Fn(&[T]) -> U + Sync,
) -> Vec<U> {
    let total: usize = items.iter().map(&instructions).sum();
    if total < 2 * LEAST_INSTRUCTIONS_A_THREAD {
        return vec![work(items)];
    }
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let (share, mut done) = (total.div_ceil(threads).max(LEAST_INSTRUCTIONS_A_THREAD), 0);
    let mut runs = items.chunk_by(|item, next| {
        done += instructions(item);
        (done - instructions(item) / 2) / share == (done + instructions(next) / 2) / share
    });
    let (first, work) = (runs.next().unwrap_or_default(), &work);
    std::thread::scope(|scope| {
        let others: Vec<_> = runs.map(|run| scope.spawn(move || work(run))).collect();
        let joined = others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        [work(first)].into_iter().chain(joined).collect()
    })
}
