//! A process that the command has started, which never outlives it, and the watch on what it uses.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// How often a process is looked at. In that time it can take some 20 MB more.
pub const WATCH_INTERVAL: Duration = Duration::from_millis(10);
/// A process that takes no processor time at all is stopped after so many times its limit, and one that mostly waits
/// after so many. Even a very busy machine gives a process some of each second.
const IDLE_PATIENCE: f64 = 2.0;
const CLOCK_PATIENCE: f64 = 30.0;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::default();
    group::watch_signals(&flag);
    flag
});

/// When to stop a process.
#[derive(Clone, Copy)]
pub enum Limit {
    Clock(Duration),
    /// Processor time, which a busy machine does not use up, and resident memory.
    Usage {
        seconds: f64,
        megabytes: u32,
    },
}

/// What a process has had too much of.
#[derive(Clone, Copy)]
pub enum Excess {
    Time,
    Memory,
}

/// Dropping this stops the process, and all that it has started.
pub struct Running {
    pub child: Child,
    _group: group::Group,
}

impl Running {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        LazyLock::force(&IS_INTERRUPTED);
        let group = group::Group::for_command(command)?;
        Ok(Self { child: command.spawn()?, _group: group })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

/// Holds a process to a limit, from now on.
pub struct Watch {
    pid: Pid,
    limit: Limit,
    system: Option<System>,
    began: Instant,
    looked_at: Instant,
    worked_at: Instant,
    /// The processor's milliseconds at the first look and at the latest.
    milliseconds: Option<(u64, u64)>,
}

impl Watch {
    pub fn new(running: &Running, limit: Limit) -> Self {
        let now = Instant::now();
        let pid = Pid::from_u32(running.child.id());
        Self { pid, limit, system: None, began: now, looked_at: now, worked_at: now, milliseconds: None }
    }

    /// Fails with [`io::ErrorKind::Interrupted`] after Ctrl+C.
    pub fn excess(&mut self) -> io::Result<Option<Excess>> {
        if IS_INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        Ok(match self.limit {
            Limit::Clock(most) => (self.began.elapsed() > most).then_some(Excess::Time),
            Limit::Usage { .. } if self.looked_at.elapsed() < WATCH_INTERVAL => None,
            Limit::Usage { seconds, megabytes } => self.look(seconds, megabytes),
        })
    }

    fn look(&mut self, seconds: f64, megabytes: u32) -> Option<Excess> {
        self.system = self.system.take().or_else(|| System::new().ok());
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.looked_at = Instant::now();
        let usage = self.system.as_mut().and_then(|system| {
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&[self.pid]), false, wanted);
            system.process(self.pid).map(|it| (it.accumulated_cpu_time(), it.memory()))
        });
        let (now, bytes) = usage.unwrap_or_default();
        let (first, latest) = self.milliseconds.unwrap_or((now, now));
        self.milliseconds = Some((first, now));
        if now > latest {
            self.worked_at = self.looked_at;
        }
        let elapsed = self.began.elapsed().as_secs_f64();
        // Threads, such as Java's compilers, can make the processor's time the longer.
        let used = Duration::from_millis(now.saturating_sub(first)).as_secs_f64().min(elapsed);
        let is_waiting = self.worked_at.elapsed().as_secs_f64() > IDLE_PATIENCE * seconds + 2.0
            || elapsed > CLOCK_PATIENCE * (seconds + 1.0);
        if bytes >> 20 > u64::from(megabytes) {
            Some(Excess::Memory)
        } else {
            (used > seconds || is_waiting).then_some(Excess::Time)
        }
    }
}

/// A process gets a group of its own, so that stopping a wrapper script also stops what it started. That hides it from
/// the terminal's Ctrl+C, which is therefore caught and acted on here.
#[cfg(unix)]
mod group {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    use super::{Arc, AtomicBool, Child, Command, io};

    pub fn watch_signals(flag: &Arc<AtomicBool>) {
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            signal_hook::flag::register(signal, flag.clone()).ok();
        }
    }

    /// Its leader waits on a pipe from the command. So it ends the group even if the command is killed outright.
    pub struct Group {
        leader: Child,
    }

    impl Group {
        pub fn for_command(command: &mut Command) -> io::Result<Self> {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "read nothing; kill -KILL 0"]).process_group(0);
            let leader = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
            command.process_group(Pid::from_child(&leader).as_raw_pid());
            Ok(Self { leader })
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            kill_process_group(Pid::from_child(&self.leader), Signal::KILL).ok();
            self.leader.wait().ok();
        }
    }
}

#[cfg(not(unix))]
mod group {
    use super::{Arc, AtomicBool, Command, io};

    pub fn watch_signals(_: &Arc<AtomicBool>) {}

    pub struct Group;

    impl Group {
        #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
        pub fn for_command(_: &mut Command) -> io::Result<Self> {
            Ok(Self)
        }
    }
}
