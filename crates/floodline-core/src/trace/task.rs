//! Long work in slices. It is written as plain `async` code that pauses now and then, and nothing waits for anything:
//! whoever wants the result just asks again.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use super::{Engine, Work};

/// The steps or cells between two pauses: about a millisecond's worth.
pub(crate) const SLICE: u32 = 1 << 13;

/// A result in the making, for a caller that must not block. Drop it to give up.
pub struct Task<T> {
    future: Option<Pin<Box<dyn Future<Output = T>>>>,
    slices: u16,
    /// The slices that such work usually takes.
    usual: u16,
}

impl<T> Task<T> {
    pub(crate) fn new(cells: usize, future: impl Future<Output = T> + 'static) -> Self {
        let usual = u16::try_from(4 * cells / SLICE as usize + 1).unwrap_or(u16::MAX);
        Self { future: Some(Box::pin(future)), slices: 0, usual }
    }

    /// Does one slice. The one that ends the work gives the result, and any later one nothing.
    pub fn work(&mut self) -> Option<T> {
        self.slices = self.slices.saturating_add(1);
        let result = resume(self.future.as_mut()?.as_mut())?;
        self.future = None;
        Some(result)
    }

    /// A guess at how much is done, from 0 to 1. It never falls.
    #[must_use]
    pub fn progress(&self) -> f32 {
        let slices = f32::from(self.slices);
        if self.future.is_some() { slices / (slices + f32::from(self.usual)) } else { 1.0 }
    }
}

/// Works up to the next pause, or to the result.
pub(crate) fn resume<F: Future + ?Sized>(future: Pin<&mut F>) -> Option<F::Output> {
    match future.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

pub(crate) fn at_once<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Some(result) = resume(future.as_mut()) {
            return result;
        }
    }
}

pub(crate) fn pause() -> impl Future<Output = ()> {
    let mut has_paused = false;
    std::future::poll_fn(
        move |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
}

/// An engine after its last step.
pub(crate) async fn finishing<E: Engine>(mut engine: E) -> E {
    loop {
        pause().await;
        let mut left = u64::from(SLICE);
        while left > 0 {
            let Some((taken, _)) = engine.leap(left, &mut Work::default()) else { return engine };
            left -= taken;
        }
    }
}
