//! What a job object is on Windows: a group of processes that cannot outlive ddart.

use std::{
    io,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process_group};

/// A process group. Dropping it kills every process in it.
pub struct Group {
    /// It kills the group when its input closes, as that does however ddart ends.
    leader: Child,
}

impl Group {
    /// A new group, which the command will start in.
    pub fn create_for(command: &mut Command) -> io::Result<Self> {
        let leader = Command::new("/bin/sh")
            .args(["-c", "read never; kill -KILL 0"])
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        command.process_group(Pid::from_child(&leader).as_raw_pid());
        Ok(Self { leader })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.wait();
    }
}
