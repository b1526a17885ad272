//! Running someone's code so that it cannot hang ddart, fill its memory or outlive it.

use std::{
    any::Any,
    io::{self, Read},
    process::{self, Child, Command, ExitStatus, Stdio},
    sync::{
        Arc, LazyLock, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::{SIGINT, SIGTERM};
use wait4::{ResUse, Wait4};

use super::{
    encoding,
    limits::{Usage, read_cpu_time, read_peak_memory},
};
use crate::error::{CliError, Result};

/// How much of the end of each stream is kept.
const TAIL_BYTES: usize = 16 << 10;
/// How long to wait for killed processes to end.
const KILL_TIMEOUT: Duration = Duration::from_secs(5);
/// An answer is a few bytes, so a run that prints this much is ended.
const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// For each step of a build.
pub const BUILD_TIMEOUT: Duration = Duration::from_secs(60);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Makes Ctrl-C the error `Interrupted`, so that children and files are cleaned up.
pub fn catch_interrupts() -> Result {
    let register = |signal| signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED));
    register(SIGINT)?;
    register(SIGTERM)?;
    // `nohup` ignores SIGHUP, which a handler would undo. It also leaves no output on a terminal.
    #[cfg(unix)]
    if io::IsTerminal::is_terminal(&io::stderr()) {
        register(signal_hook::consts::SIGHUP)?;
    }
    Ok(())
}

fn check_interrupt() -> Result {
    if INTERRUPTED.load(Ordering::Relaxed) {
        Err(CliError::Interrupted)
    } else {
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    /// The caller said to stop.
    Stopped,
    OutputLimitExceeded,
}

pub struct Finished {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// A child and all that it starts. Dropping it ends them.
pub struct Running {
    child: Box<dyn ChildWrapper>,
    is_reaped: bool,
    #[cfg(unix)]
    _group: super::group::Group,
}

impl Drop for Running {
    fn drop(&mut self) {
        // On Unix, the id of a reaped child may belong to another process by now.
        let mut is_running = cfg!(windows) || !self.is_reaped;
        // On Windows this waits for a whole job, which a process may join while it is terminated.
        let start_time = Instant::now();
        while is_running && start_time.elapsed() < KILL_TIMEOUT {
            let _ = self.child.start_kill();
            is_running = matches!(self.child.try_wait(), Ok(None));
            thread::sleep(Duration::from_millis(is_running.into()));
        }
    }
}

impl Running {
    /// The caller chooses standard input and output.
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stderr(Stdio::piped());
        #[cfg(unix)]
        let _group = super::group::Group::create_for(&mut command)?;
        let mut command = CommandWrap::from(command);
        #[cfg(windows)]
        command
            .wrap(process_wrap::std::KillOnDrop)
            .wrap(process_wrap::std::JobObject);
        Ok(Self {
            child: command.spawn()?,
            is_reaped: false,
            #[cfg(unix)]
            _group,
        })
    }

    /// Waits for a step of a build.
    pub fn finish_build(self) -> Result<Finished> {
        self.finish(|usage| Ok(usage.wall < BUILD_TIMEOUT))
    }

    /// Waits for the child to exit, or kills it once `may_continue` returns `false`.
    pub fn finish(
        mut self,
        mut may_continue: impl FnMut(Usage) -> Result<bool>,
    ) -> Result<Finished> {
        let stdout = Tail::start(self.child.stdout().take())?;
        let stderr = Tail::start(self.child.stderr().take())?;
        let (start_time, mut pause) = (Instant::now(), Duration::from_micros(200));
        let (mut usage, mut ending) = (Usage::default(), None);
        let ResUse { status, rusage } = loop {
            check_interrupt()?;
            if let Some(result) = self.try_wait()? {
                break result;
            }
            usage = Usage {
                cpu: read_cpu_time(self.child.id()).unwrap_or(usage.cpu),
                wall: start_time.elapsed(),
                memory: read_peak_memory(self.child.id()).unwrap_or(usage.memory),
            };
            if ending.is_none() {
                ending = match stdout.lock().total > MAX_OUTPUT_BYTES {
                    true => Some(Ending::OutputLimitExceeded),
                    false => (!may_continue(usage)?).then_some(Ending::Stopped),
                };
            }
            if ending.is_some() {
                // It may have ended since the last poll.
                let _ = self.child.start_kill();
                pause = Duration::from_micros(200);
            }
            thread::sleep(pause);
            pause = pause.mul_f32(1.05).min(Duration::from_millis(20));
        };
        drop(self);
        usage.cpu = usage.cpu.max(rusage.utime + rusage.stime);
        // On Linux, `maxrss` starts from the peak of the parent.
        if read_peak_memory(process::id()).is_none_or(|own_peak| rusage.maxrss > own_peak) {
            usage.memory = rusage.maxrss;
        }
        Ok(Finished {
            ending: ending.unwrap_or(Ending::Exited(status)),
            usage,
            stdout: stdout.text(),
            stderr: stderr.text(),
        })
    }

    /// Asks the child itself, since a job object would wait for all that the child has started.
    fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        // The inner child of a plain child is itself.
        let child = self.child.inner_mut().inner_mut() as &mut dyn Any;
        let result = child
            .downcast_mut::<Child>()
            .expect("there are at most two wrappers")
            .try_wait4()?;
        self.is_reaped = result.is_some();
        Ok(result)
    }
}

/// The end of a stream, read on a thread of its own.
struct Tail {
    kept: Arc<Mutex<TailBuffer>>,
    closed: mpsc::Receiver<()>,
}

#[derive(Default)]
struct TailBuffer {
    bytes: Vec<u8>,
    total: usize,
}

impl Tail {
    fn start(stream: Option<impl Read + Send + 'static>) -> Result<Self> {
        let (kept, (open, closed)) = (Arc::<Mutex<TailBuffer>>::default(), mpsc::channel());
        if let Some(mut stream) = stream {
            let kept = Arc::clone(&kept);
            thread::Builder::new().spawn(move || {
                let (_open, mut buffer) = (open, [0; 8 << 10]);
                while let Ok(length @ 1..) = stream.read(&mut buffer) {
                    let TailBuffer { bytes, total } = &mut *kept.lock().unwrap();
                    bytes.extend(&buffer[..length]);
                    bytes.drain(..bytes.len().saturating_sub(TAIL_BYTES));
                    *total += length;
                }
            })?;
        }
        Ok(Self { kept, closed })
    }

    fn lock(&self) -> MutexGuard<'_, TailBuffer> {
        self.kept.lock().unwrap()
    }

    fn text(&self) -> String {
        // A child that left its process group could hold the stream open for ever.
        let _ = self.closed.recv_timeout(Duration::from_millis(500));
        let kept = self.lock();
        let cut = if kept.total > TAIL_BYTES { "…" } else { "" };
        format!("{cut}{}", encoding::decode_output(&kept.bytes))
    }
}
