//! Runs a process that answers many games, each on a line: a driver, or a `--batch` command.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{BufRead, BufReader, Read},
    process::Stdio,
};

use ddart::judge::{Batch, Interface, Reply};

use super::{
    encoding,
    executor::{Executor, IsNeeded},
    limits::Usage,
};
use crate::error::Result;

/// A longer answer is cut.
const MAX_LINE_BYTES: usize = 1 << 16;

impl Executor<'_> {
    /// Passes each line that the process answers to `consume`, until that returns `false`. If the
    /// process ends or hangs first, returns how, and whether its last lines may be lost in a buffer.
    pub(super) fn run_batch(
        &self,
        words: &[OsString],
        batch: &Batch,
        is_needed: IsNeeded,
        mut consume: impl FnMut(String) -> bool,
    ) -> Result<Option<(Reply, bool)>> {
        let directory = tempfile::tempdir_in(&self.program.directory)?;
        let answers_path = directory.path().join("answers.txt");
        let mut stdout = Stdio::from(File::create(&answers_path)?);
        let has_driver = self.program.interface != Interface::Batch;
        if has_driver {
            fs::write(directory.path().join("games.txt"), &batch.list)?;
            stdout = Stdio::null();
        }

        let mut answers = BufReader::new(File::open(answers_path)?);
        let (mut line, mut is_done, mut at_last_answer) = (Vec::new(), false, Usage::default());
        let mut read_lines = |usage: Usage, is_complete: bool| {
            while !is_done {
                let mut rest = answers.by_ref().take((MAX_LINE_BYTES - line.len()) as u64);
                rest.read_until(b'\n', &mut line)?;
                let is_whole = is_complete || line.ends_with(b"\n") || line.len() == MAX_LINE_BYTES;
                if line.is_empty() || !is_whole {
                    break;
                }
                is_done = !consume(encoding::decode_output(&line).trim_end().to_owned());
                at_last_answer = usage;
                line.clear();
            }
            Ok(!is_done && is_needed() && self.limits.allows(usage.since(at_last_answer)))
        };
        let running = self
            .program
            .start(words, directory.path(), &batch.stdin, stdout)?;
        let finished = running.finish(|usage| read_lines(usage, false))?;
        let is_success = finished.is_success();
        read_lines(finished.usage, is_success)?;
        let may_have_lost_answers = !has_driver && !is_success;
        let reply = (!is_done).then(|| self.build_reply(directory.path(), finished));
        Ok(reply.map(|reply| (reply, may_have_lost_answers)))
    }
}
