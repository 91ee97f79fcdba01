//! Threads that compute attempts ahead of the selector, which still takes them in order.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError, mpsc};

use super::failure::Cause;
use super::filler::{Filled, Filler};
use super::maker::Job;

/// The jobs given out ahead for each thread: enough that one slow attempt idles no other thread.
const JOBS_AHEAD: usize = 256;

#[derive(Default)]
struct Queue {
    jobs: Mutex<VecDeque<Job>>,
    changed: Condvar,
    closed: AtomicBool,
}

impl Queue {
    fn change(&self, change: impl FnOnce(&mut VecDeque<Job>)) {
        change(&mut self.jobs.lock().unwrap_or_else(PoisonError::into_inner));
        self.changed.notify_all();
    }

    fn take(&self) -> Option<Job> {
        let idle = |jobs: &mut VecDeque<Job>| jobs.is_empty() && !self.closed.load(Relaxed);
        self.changed.wait_while(self.jobs.lock().ok()?, idle).ok()?.pop_front()
    }
}

/// Closes the queue when any thread leaves, even by a panic, so that none waits for ever.
struct Closer<'a>(&'a Queue);

impl Drop for Closer<'_> {
    fn drop(&mut self) {
        self.0.change(|_| self.0.closed.store(true, Relaxed));
    }
}

/// Fills every place, and hands each level to `done` on the calling thread.
pub fn fill<L: Send>(
    filler: &mut Filler<L>,
    threads: usize,
    cancel: &AtomicBool,
    mut done: impl FnMut(Filled<L>),
) -> Result<(), Cause> {
    let (maker, queue) = (Arc::clone(&filler.maker), Queue::default());
    let mut certain = filler.places.clone().into_iter().flat_map(|place| {
        let attempts =
            place.chosen.map_or(0..maker.section(place).effort, |it| it..it.saturating_add(1));
        attempts.map(move |attempt| Job { place, attempt })
    });
    let work = |results: mpsc::Sender<_>| {
        let _closer = Closer(&queue);
        loop {
            let job = queue.take()?;
            let mut attempt = maker.begin(job);
            let going = || !queue.closed.load(Relaxed) && !cancel.load(Relaxed);
            let mut steps = std::iter::from_fn(|| going().then(|| attempt.step()));
            results.send((job, steps.find_map(|result| result)?)).ok()?;
        }
    };

    std::thread::scope(|scope| {
        let _closer = Closer(&queue);
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, threads) {
            scope.spawn(|| -> Option<()> { work(sender) });
        }
        let (mut given, mut ready) = (HashSet::new(), HashMap::new());
        while let Some(job) = filler.wanted() {
            let room = (JOBS_AHEAD * threads).saturating_sub(given.len());
            queue.change(|jobs| {
                jobs.extend(certain.by_ref().take(room).filter(|&job| given.insert(job)));
                if !given.contains(&job) {
                    // The slot needs more than its effort; it may well need several more.
                    let attempts = (job.attempt..job.attempt.saturating_add(threads as u32)).rev();
                    let extra = attempts.map(|attempt| Job { attempt, ..job });
                    extra.filter(|&job| given.insert(job)).for_each(|job| jobs.push_front(job));
                }
            });
            let result = loop {
                match ready.remove(&job) {
                    Some(result) => break result,
                    None => ready.extend([results.recv().map_err(|_| Cause::Cancelled)?]),
                }
            };
            given.remove(&job);
            if let Some(filled) = filler.accept(job, result)? {
                given.retain(|other| other.place != job.place);
                done(filled);
            }
        }
        Ok(())
    })
}
