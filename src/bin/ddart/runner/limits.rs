//! The stack, time and memory that a solution is given.

use std::{fs, time::Duration};

/// Room for 100,000 calls, even with the large frames of a sanitizer or an interpreter.
pub const STACK_BYTES: u64 = 512 << 20;

/// Gives every child from now on a large stack, as far as the system allows.
pub fn raise_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut limit = getrlimit(Resource::Stack);
        limit.current = Some(STACK_BYTES.min(limit.maximum.unwrap_or(u64::MAX)));
        // If this is refused, only a deeply recursive solution will notice.
        let _ = setrlimit(Resource::Stack, limit);
    }
}

/// What a process has used so far. `cpu` and `memory` are zero where the system does not say.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    /// With the times counted from `earlier`.
    pub fn since(self, earlier: Self) -> Self {
        Self {
            cpu: self.cpu.saturating_sub(earlier.cpu),
            wall: self.wall.saturating_sub(earlier.wall),
            memory: self.memory,
        }
    }
}

/// What one game may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    wall: Duration,
    pub memory: u64,
}

impl Limits {
    pub fn new(cpu: Duration, memory: u64) -> Self {
        let wall = cpu.mul_f32(1.5);
        let limits = Self { cpu, wall, memory };
        // Only Linux reports CPU time before a process ends. Elsewhere the wall clock stands in.
        match cfg!(target_os = "linux") {
            true => limits.for_retry(),
            false => limits,
        }
    }

    /// With a wall clock that ends a solution that waits for ever, but not one on a busy machine.
    pub fn for_retry(self) -> Self {
        let wall = self.cpu * 3 + Duration::from_secs(2);
        Self { wall, ..self }
    }

    pub fn allows(self, usage: Usage) -> bool {
        usage.cpu <= self.cpu && usage.wall <= self.wall && usage.memory <= self.memory
    }
}

/// The CPU time so far of a process and of the children that it has waited for.
#[cfg(target_os = "linux")]
pub fn read_cpu_time(id: u32) -> Option<Duration> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // `utime`, `stime`, `cutime` and `cstime`, counted from the end of the program's name.
    let times = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(4);
    let ticks: Option<u64> = times.map(|field| field.parse::<u64>().ok()).sum();
    let millis = (ticks? * 1000).checked_div(rustix::param::clock_ticks_per_second())?;
    Some(Duration::from_millis(millis))
}

#[cfg(not(target_os = "linux"))]
pub fn read_cpu_time(_: u32) -> Option<Duration> {
    None
}

/// The peak resident memory so far of a running process. `None` except on Linux.
pub fn read_peak_memory(id: u32) -> Option<u64> {
    let path = cfg!(target_os = "linux").then(|| format!("/proc/{id}/status"))?;
    let status = fs::read(path).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? << 10)
}
