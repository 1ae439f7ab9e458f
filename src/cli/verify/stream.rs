//! Judges input of any length on several threads, in its own order and in constant memory.
//!
//! One thread reads, and deals its batches to the workers in turn. The caller collects from them in
//! the same turn, which restores the order. Every channel is bounded, so a slow caller slows the reader.

use std::ops::AddAssign;
use std::sync::Arc;
use std::sync::mpsc::sync_channel;
use std::thread;

use super::survey::Sightings;
use crate::inbox::{self, Batch, Options, Problem, Severity, Source};
use crate::report::{Judged, Trial, Verdict, Verifier};
use crate::share::Author;
use crate::{Error, ErrorKind, Result};

/// Batches that may wait on each side of a worker.
const QUEUE: usize = 2;
/// One reader can't keep more workers busy.
const MAX_WORKERS: usize = 8;

/// What to read, and how.
pub(crate) struct Stream {
    pub(crate) sources: Vec<Source>,
    pub(crate) options: Options,
    /// Stands in for the author of messages that name none.
    pub(crate) author: Option<Author>,
    pub(crate) threads: usize,
}

/// How many results got each verdict, and how much of the input was lost.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) achievable: u64,
    pub(crate) impossible: u64,
    pub(crate) uncheckable: u64,
    pub(crate) damaged_records: u64,
    pub(crate) unreadable_files: u64,
    /// Files in which some messages have no time, since their dates read two ways.
    pub(crate) ambiguous_files: u64,
}

impl Tally {
    pub(crate) fn results(self) -> u64 {
        self.achievable + self.impossible + self.uncheckable
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.achievable += other.achievable;
        self.impossible += other.impossible;
        self.uncheckable += other.uncheckable;
        self.damaged_records += other.damaged_records;
        self.unreadable_files += other.unreadable_files;
        self.ambiguous_files += other.ambiguous_files;
    }
}

/// What became of one batch of messages.
#[derive(Default)]
pub(crate) struct Digest<T> {
    pub(crate) results: T,
    pub(crate) problems: Vec<Problem>,
    pub(crate) tally: Tally,
    pub(crate) sightings: Sightings,
}

impl Stream {
    /// Judges everything. `gather` adds each result to its batch's `T`, on any thread, so that work such
    /// as formatting is parallel too. `consume` gets the batches on this thread, in order.
    pub(crate) fn judge<T: Default + Send>(
        self,
        verifier: &Verifier,
        gather: impl Fn(&mut T, Judged) + Sync,
        mut consume: impl FnMut(Digest<T>) -> Result<()>,
    ) -> Result<()> {
        let Self { sources, options, author, threads } = self;
        let work = |batch| digest(verifier, author.as_ref(), batch, &gather);
        if threads <= 1 {
            let mut outcome = Ok(());
            inbox::read(sources, &options, &mut |batch| {
                outcome = work(batch).and_then(&mut consume);
                outcome.is_ok()
            });
            return outcome;
        }
        thread::scope(|scope| {
            let spawn_worker = |_| {
                let (inlet, batches) = sync_channel(QUEUE);
                let (digests, outlet) = sync_channel(QUEUE);
                scope.spawn(move || batches.into_iter().all(|batch| digests.send(work(batch)).is_ok()));
                (inlet, outlet)
            };
            let (inlets, outlets): (Vec<_>, Vec<_>) = (0..threads.min(MAX_WORKERS)).map(spawn_worker).unzip();
            scope.spawn(move || {
                let mut turns = inlets.iter().cycle();
                inbox::read(sources, &options, &mut |batch| {
                    turns.next().is_some_and(|inlet| inlet.send(batch).is_ok())
                });
            });
            outlets
                .iter()
                .cycle()
                .map_while(|outlet| outlet.recv().ok())
                .try_for_each(|digest| consume(digest?))
        })
    }
}

fn digest<T: Default>(
    verifier: &Verifier,
    author: Option<&Author>,
    batch: Batch,
    gather: &impl Fn(&mut T, Judged),
) -> Result<Digest<T>> {
    let mut digest = Digest::<T>::default();
    let Digest { results, problems, tally, sightings } = &mut digest;
    let (mut desk, file) = (verifier.desk(), Arc::clone(&batch.file));
    batch.try_for_each::<Error>(|item| match item {
        Ok(mut message) => {
            message.author = message.author.or_else(|| author.cloned());
            verifier.judge(&mut desk, &message, |judged| {
                *match judged.verdict() {
                    Verdict::Achievable => &mut tally.achievable,
                    Verdict::Impossible => &mut tally.impossible,
                    Verdict::Uncheckable => &mut tally.uncheckable,
                } += 1;
                sightings.trials.extend(Trial::of(&judged));
                gather(results, judged);
            })?;
            sightings.skipped_games.extend(desk.scanner.skipped_games());
            let cut_headers = desk.scanner.cut_headers().iter();
            problems.extend(cut_headers.map(|&line| Problem::cut_header(&file, message.place_of(line))));
            Ok(())
        }
        Err(problem) => {
            tally.damaged_records += u64::from(problem.severity == Severity::Damaged);
            tally.unreadable_files += u64::from(problem.severity == Severity::Unreadable);
            tally.ambiguous_files += u64::from(problem.error.kind() == ErrorKind::Ambiguous);
            problems.push(problem);
            Ok(())
        }
    })?;
    Ok(digest)
}
