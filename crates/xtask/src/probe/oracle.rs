//! Gathers the questions of many threads into few runs of nvdisasm, and remembers the answers.
//!
//! nvdisasm takes half a second to start, so the number of runs decides how long a probe takes.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::sync::{Condvar, Mutex};

use anyhow::Result;
use rustc_hash::FxHashMap;
use sass_isa::Layout;

use super::reading::Reading;
use crate::nvdisasm;
use crate::tools::store;

/// A word's address and clean text. The text is empty if nvdisasm knows the opcode but not all its fields.
type Answer = Option<(u64, &'static str)>;

struct State {
    known: FxHashMap<u128, Answer>,
    journal: BufWriter<File>,
    pending: Vec<u128>,
    /// Threads that may still add to `pending`.
    running: usize,
    /// Threads that wait for the next batch.
    waiting: usize,
    batches: u64,
}

pub struct Oracle {
    pub arch: u16,
    pub layout: Layout,
    state: Mutex<State>,
    answered: Condvar,
}

impl Oracle {
    pub fn new(arch: u16) -> Result<Self> {
        let path = store().join(format!("answers/sm_{arch}.tsv"));
        std::fs::create_dir_all(store().join("answers"))?;
        let journal = BufWriter::new(File::options().create(true).append(true).open(&path)?);
        let text: &'static str = std::fs::read_to_string(&path)?.leak();
        let complete = &text[..text.rfind('\n').unwrap_or(0)];
        let entry = |line: &'static str| {
            let mut fields = line.splitn(3, '\t');
            let word = u128::from_str_radix(fields.next()?, 16).ok()?;
            Some((word, fields.next().and_then(|address| address.parse().ok()).zip(fields.next())))
        };
        let known = complete.lines().filter_map(entry).collect();
        let state = State { known, journal, pending: Vec::new(), running: 1, waiting: 0, batches: 0 };
        Ok(Self { arch, layout: Layout::of(arch), state: Mutex::new(state), answered: Condvar::new() })
    }

    /// Runs `work` on every job, each in a thread, so that their questions share batches.
    pub fn map<J: Sync, T: Send>(&self, jobs: &[J], work: impl Fn(&J) -> T + Sync) -> Vec<T> {
        self.lock().running = jobs.len();
        let results = std::thread::scope(|scope| {
            let spawn = |job| {
                let work = &work;
                scope.spawn(move || {
                    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(job)));
                    self.pause(&mut self.lock());
                    result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
            };
            let threads: Vec<_> = jobs.iter().map(spawn).collect();
            threads.into_iter().map(|thread| thread.join().expect("a probe thread panicked")).collect()
        });
        self.lock().running = 1;
        results
    }

    /// What nvdisasm prints for each word, if it prints it cleanly.
    pub fn read(&self, words: &[u128]) -> Vec<Option<Reading>> {
        let parse = |(address, text)| Reading::parse(text, address);
        self.ask(words).into_iter().map(|answer| answer.and_then(parse)).collect()
    }

    pub fn ask(&self, words: &[u128]) -> Vec<Answer> {
        let mut state = self.lock();
        let unknown: Vec<u128> =
            words.iter().copied().filter(|word| !state.known.contains_key(word)).collect();
        if !unknown.is_empty() {
            state.pending.extend(unknown);
            state.waiting += 1;
            let batch = state.batches;
            self.pause(&mut state);
            state =
                self.answered.wait_while(state, |state| state.batches == batch).expect("the oracle is sound");
        }
        words.iter().map(|word| state.known[word]).collect()
    }

    fn lock(&self) -> std::sync::MutexGuard<'_, State> {
        self.state.lock().expect("the oracle is sound")
    }

    /// The last thread to stop runs the batch.
    fn pause(&self, state: &mut State) {
        state.running -= 1;
        if state.running == 0 && state.waiting > 0 {
            if let Err(error) = self.run_batch(state) {
                eprintln!("error: {error:#}");
                std::process::exit(1);
            }
            state.running = std::mem::take(&mut state.waiting);
            state.batches += 1;
            self.answered.notify_all();
        }
    }

    fn run_batch(&self, state: &mut State) -> Result<()> {
        let mut words = std::mem::take(&mut state.pending);
        words.sort_unstable();
        words.dedup();
        for (word, line) in words.iter().zip(nvdisasm::read_words(self.arch, &words)?) {
            let answer = line.map(|line| {
                (line.address, if nvdisasm::is_clean(&line.text) { &*line.text.leak() } else { "" })
            });
            match answer {
                Some((address, text)) => writeln!(state.journal, "{word:x}\t{address}\t{text}")?,
                None => writeln!(state.journal, "{word:x}")?,
            }
            state.known.insert(*word, answer);
        }
        Ok(state.journal.flush()?)
    }
}
