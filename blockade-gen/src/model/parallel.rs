//! Work spread over threads, where the `threads` feature allows them. Results are always taken
//! in an order that the caller chooses, so the number of threads changes nothing but the speed.

use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError, mpsc};

/// The jobs given out ahead for each thread: enough that one slow job idles no other thread.
const JOBS_AHEAD: usize = 512;

/// `work` applied to every item, with the results in the items' order.
pub fn map<T: Sync, R: Send>(items: &[T], threads: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results = Vec::with_capacity(items.len());
    let keep = |result| {
        results.push(result);
        Ok::<_, Infallible>(())
    };
    let Ok(()) = in_order(items.len(), threads, |index| work(&items[index]), keep);
    results
}

/// Gives `take` the result of `work` on each index below `count`, in order and on this thread, as
/// soon as it is ready. An error from `take` ends the work.
pub fn in_order<R: Send, E>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> R + Sync,
    mut take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let workers = if cfg!(feature = "threads") { threads.min(count) } else { 1 };
    if workers <= 1 {
        return (0..count).map(work).try_for_each(take);
    }
    Pool::run(
        workers,
        |index, _| Some(work(index)),
        |pool| {
            let mut coming = 0..count;
            let results = (0..count).map_while(|index| {
                pool.look_ahead(&mut coming);
                pool.result(index)
            });
            { results }.try_for_each(&mut take)
        },
    )
}

/// Threads that work ahead on jobs of type `J`, whose results of type `R` are asked for one by one.
pub struct Pool<'a, J, R> {
    queue: &'a Queue<J>,
    results: mpsc::Receiver<(J, R)>,
    /// The jobs that were given out and not yet asked for, each with its result once that is in.
    given: BTreeMap<J, Option<R>>,
    room: usize,
}

impl<J: Copy + Ord + Send, R: Send> Pool<'_, J, R> {
    /// Runs `drive` on this thread with a pool of `threads` others. `work` may give up with `None`,
    /// which closes the pool, and should do so once its flag says that the pool is closed.
    pub fn run<T>(
        threads: usize,
        work: impl Fn(J, &AtomicBool) -> Option<R> + Sync,
        drive: impl FnOnce(&mut Pool<'_, J, R>) -> T,
    ) -> T {
        let queue =
            &Queue { jobs: Mutex::default(), changed: Condvar::new(), closed: false.into() };
        let worker = |results: mpsc::Sender<_>| -> Option<()> {
            let _closer = Closer(queue);
            loop {
                let job = queue.take()?;
                results.send((job, work(job, &queue.closed)?)).ok()?;
            }
        };
        std::thread::scope(|scope| {
            let _closer = Closer(queue);
            let (sender, results) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, threads) {
                scope.spawn(|| worker(sender));
            }
            drive(&mut Pool { queue, results, given: BTreeMap::new(), room: JOBS_AHEAD * threads })
        })
    }

    /// Gives out the next of the `coming` jobs, a batch at a time so that threads are woken seldom.
    pub fn look_ahead(&mut self, coming: &mut impl Iterator<Item = J>) {
        if self.given.len() <= self.room / 2 {
            let batch: Vec<_> = coming.take(self.room / 2).collect();
            self.give(batch, VecDeque::push_back);
        }
    }

    fn give(&mut self, mut batch: Vec<J>, push: fn(&mut VecDeque<J>, J)) {
        batch.retain(|job| !self.given.contains_key(job));
        if !batch.is_empty() {
            self.given.extend(batch.iter().map(|&job| (job, None)));
            self.queue.change(|jobs| batch.into_iter().for_each(|job| push(jobs, job)));
        }
    }

    /// Waits for the result of a job that was given out. `None` if the pool has closed.
    pub fn result(&mut self, job: J) -> Option<R> {
        while self.given.get(&job)?.is_none() {
            let (done, result) = self.results.recv().ok()?;
            self.given.entry(done).and_modify(|place| *place = Some(result));
        }
        self.given.remove(&job)?
    }
}

#[cfg(feature = "threads")]
impl<J: Copy + Ord + Send, R: Send> Pool<'_, J, R> {
    /// Whether `job` was given out.
    pub fn has(&self, job: J) -> bool {
        self.given.contains_key(&job)
    }

    /// Gives out `jobs` before all that are waiting.
    pub fn hurry(&mut self, jobs: impl DoubleEndedIterator<Item = J>) {
        self.give(jobs.rev().collect(), VecDeque::push_front);
    }

    /// Drops the results of the lowest jobs, for as long as they are `unwanted`.
    pub fn forget(&mut self, unwanted: impl Fn(J) -> bool) {
        while let Some(first) = self.given.first_entry().filter(|first| unwanted(*first.key())) {
            first.remove();
        }
    }
}

struct Queue<J> {
    jobs: Mutex<VecDeque<J>>,
    changed: Condvar,
    closed: AtomicBool,
}

impl<J> Queue<J> {
    fn change(&self, change: impl FnOnce(&mut VecDeque<J>)) {
        change(&mut self.jobs.lock().unwrap_or_else(PoisonError::into_inner));
        self.changed.notify_all();
    }

    fn take(&self) -> Option<J> {
        let idle = |jobs: &mut VecDeque<J>| jobs.is_empty() && !self.closed.load(Relaxed);
        let mut jobs = self.changed.wait_while(self.jobs.lock().ok()?, idle).ok()?;
        jobs.pop_front().filter(|_| !self.closed.load(Relaxed))
    }
}

/// Closes the queue when any thread leaves, even by a panic, so that none waits for ever.
struct Closer<'a, J>(&'a Queue<J>);

impl<J> Drop for Closer<'_, J> {
    fn drop(&mut self) {
        self.0.change(|_| self.0.closed.store(true, Relaxed));
    }
}
