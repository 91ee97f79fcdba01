//! Work spread over threads, where the `threads` feature allows them.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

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
    let next = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; workers] {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let (mut indices, work) = (indices.take_while(|&index| index < count), &work);
            scope.spawn(move || indices.all(|index| sender.send((index, work(index))).is_ok()));
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                take(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
