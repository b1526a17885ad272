//! What a command can do with one input: read it, report on it, edit it and output results.

use std::{
    borrow::Cow,
    io, iter, mem,
    ops::AddAssign,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
};

use ddart::{
    Document, Edit, Entry, MistakeKind, MistakeList, Notation, Position, SourceFile, Span,
};

use crate::{
    app::App,
    args::Format,
    error::{CliError, ExitStatus, Result},
    input::{Bytes, Origin, Source, Target},
    messages,
    output::{Previous, View, write_file},
    parallel::{Emit, Workers, map_parallel_ordered},
};

/// The usual size of a chunk. One fits in a core's cache with its output.
pub const CHUNK_SIZE: usize = 128 << 10;

/// What all the jobs of one command share.
pub struct Context<'a> {
    pub app: &'a App,
    /// The value of `--game`.
    pub notation: Option<Notation>,
    /// Whether results need to say which input they are from.
    pub has_several_inputs: bool,
    pub prints_diagnostics_to_stdout: bool,
    pub remaining_diagnostic_count: AtomicUsize,
}

/// A buffer of what a command prints.
#[derive(Default)]
pub struct Output {
    pub results: Vec<u8>,
    pub messages: Vec<Message>,
    pub tally: Tally,
    /// Dropping it tells the job that this buffer has been printed.
    flush_ack: Option<mpsc::Sender<()>>,
}

pub enum Message {
    /// Printed while `--max-errors` allows.
    Diagnostic(String),
    /// Always printed, to standard error.
    Status(String),
}

#[derive(Default)]
pub struct Tally {
    pub bytes: u64,
    pub games: usize,
    pub errors: usize,
    pub warnings: usize,
    pub passed: usize,
    pub failed: usize,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.bytes += other.bytes;
        self.games += other.games;
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.passed += other.passed;
        self.failed += other.failed;
    }
}

/// One thread's work on a group of inputs, or on a chunk of one.
pub struct Job<'a> {
    pub context: &'a Context<'a>,
    pub format: Format,
    pub output: Output,
    /// The threads that may share one input.
    workers: Workers,
    /// How many diagnostics this job may still add, whatever the others do.
    remaining_diagnostic_count: usize,
    emit: Emit<'a, Output>,
}

impl<'a> Job<'a> {
    pub fn run(
        context: &'a Context<'a>,
        workers: Workers,
        emit: Emit<'a, Output>,
        work: impl FnOnce(&mut Self) -> Result,
    ) -> Result {
        let mut job = Self {
            context,
            format: context.app.format,
            output: Output::default(),
            workers,
            remaining_diagnostic_count: context.remaining_diagnostic_count.load(Ordering::Relaxed),
            emit,
        };
        work(&mut job)?;
        job.flush()
    }

    /// Runs `work` on each chunk of `file`, in parallel if there are several, and reports the
    /// mistakes that it adds to its list.
    pub fn for_each_chunk(
        &mut self,
        (source, file): (&Source, SourceFile),
        size: usize,
        work: impl Fn(&mut Job, &SourceFile, &mut MistakeList) -> Result + Sync,
    ) -> Result {
        let (context, length) = (self.context, file.text().len());
        let work = |job: &mut Job, chunk: SourceFile| {
            let mut mistakes = job.create_mistake_list();
            mistakes.extend(chunk.find_file_mistake());
            work(job, &chunk, &mut mistakes)?;
            job.output.tally.bytes += chunk.span().range().len() as u64;
            job.report(source, mistakes)
        };
        let mut chunks = file.chunks(size).peekable();
        let is_whole = chunks
            .peek()
            .is_some_and(|chunk| chunk.span().end() == length);
        // Among other inputs, a few chunks are no more than one thread can have queued.
        let is_small = context.has_several_inputs && length < 8 * size;
        if self.workers == Workers::ONE || is_whole || is_small {
            return chunks.try_for_each(|chunk| work(self, chunk));
        }
        self.wait_until_printed()?;
        let run_chunk =
            |chunk, emit: Emit<_>| Job::run(context, Workers::ONE, emit, |job| work(job, chunk));
        map_parallel_ordered(chunks, self.workers, run_chunk, &mut self.emit)
    }

    /// Reports the errors of `file`, and passes each of its games to `visit`, which may add mistakes.
    pub fn for_each_entry(
        &mut self,
        input: (&Source, SourceFile),
        visit: impl Fn(Entry, &mut MistakeList) + Sync,
    ) -> Result {
        self.for_each_chunk(input, CHUNK_SIZE, |_, chunk, mistakes| {
            for item in chunk.items() {
                item.report_errors(mistakes);
                item.entry()
                    .into_iter()
                    .for_each(|entry| visit(entry, mistakes));
            }
            Ok(())
        })
    }

    /// Waits until all earlier output is printed, so that one input at a time has the threads.
    fn wait_until_printed(&mut self) -> Result {
        let (flush_ack, receiver) = mpsc::channel();
        self.output.flush_ack = Some(flush_ack);
        self.flush()?;
        let _ = receiver.recv();
        Ok(())
    }

    pub fn flush(&mut self) -> Result {
        (self.emit)(mem::take(&mut self.output))
    }

    pub fn flush_if_full(&mut self) -> Result {
        let output = &self.output;
        let is_full = output.results.len() >= 64 << 10
            || output.messages.len() >= 256
            || output.tally.bytes >= 1 << 20;
        if is_full { self.flush() } else { Ok(()) }
    }

    pub fn write(&mut self, results: impl Into<Vec<u8>> + AsRef<[u8]>) -> Result {
        if self.output.results.is_empty() {
            self.output.results = results.into();
        } else {
            self.output.results.extend(results.as_ref());
        }
        self.flush_if_full()
    }

    /// Prints `line` among the results in the `human` format, and to standard error in any other.
    pub fn print_status(&mut self, line: String) -> Result {
        if self.format == Format::Human {
            return self.write(line + "\n");
        }
        self.output.messages.push(Message::Status(line));
        self.flush_if_full()
    }

    /// Reports the error of `result`, if it has one, and lets the command go on.
    pub fn report_error<T>(&mut self, result: Result<T>) -> Option<T> {
        let report = |error: CliError| {
            self.context.app.raise_status(error.exit_status());
            self.output.messages.push(Message::Status(error.render()));
        };
        result.map_err(report).ok()
    }

    /// Reads `target`. If it cannot, it reports why, and returns the kind of the error.
    pub fn load(&mut self, target: &Target) -> Result<Bytes, io::ErrorKind> {
        let bytes = Bytes::read_parallel(target, self.context.has_several_inputs, self.workers);
        bytes.map_err(|source| {
            let (kind, name) = (source.kind(), target.name().into_owned());
            if kind == io::ErrorKind::FileTooLarge {
                self.report_file(&name, MistakeKind::TooLarge);
            } else {
                let is_game = matches!(target.origin, Origin::Unreadable(..))
                    && Document::parse(&name).mistakes.is_empty();
                let help = is_game.then(|| messages::did_you_mean_inline(name.replace('\'', "")));
                self.report_error::<()>(Err(CliError::Read { name, source, help }));
            }
            kind
        })
    }

    /// Runs `work` on the text of `target`, or reports why it cannot be read.
    pub fn with_source(
        &mut self,
        target: &Target,
        work: impl FnOnce(&mut Self, &Source) -> Result,
    ) -> Result {
        match self.load(target) {
            Ok(bytes) => work(self, &Source::decode(target, &bytes)),
            Err(_) => Ok(()),
        }
    }

    /// Reports it if the answer files of `target` also belong to another input, and returns whether
    /// they are its own. `will_create` says whether a missing one is about to be written.
    pub fn check_answer_ownership(&mut self, target: &Target, will_create: bool) -> bool {
        let (Some(input), Some(other)) = (target.path(), target.rival_input.clone()) else {
            return true;
        };
        let has_conflict = will_create || !target.answer_files.is_empty();
        if has_conflict {
            let input = input.to_owned();
            self.report_error::<()>(Err(CliError::SharedAnswerFile { input, other }));
        }
        !has_conflict
    }

    /// Makes `edits` to the file that `source` was read from, and returns whether it changed.
    pub fn edit_file(
        &mut self,
        source: &Source,
        previous: Previous,
        edits: impl Iterator<Item = Edit>,
    ) -> bool {
        let mut edits = edits.peekable();
        let (Some(path), Some(_)) = (source.target.path(), edits.peek()) else {
            return false;
        };
        let result = if source.encoding != encoding_rs::UTF_8 || source.has_undecoded_bytes {
            Err(CliError::NotUtf8 {
                name: source.name.to_string(),
            })
        } else {
            let text = Edit::apply(&source.text, edits).map(|piece| match piece {
                Cow::Borrowed(text) => Cow::Borrowed(text.as_bytes()),
                Cow::Owned(text) => Cow::Owned(text.into_bytes()),
            });
            write_file(
                path,
                previous,
                iter::once(source.byte_order_mark().into()).chain(text),
            )
        };
        self.report_error(result).is_some()
    }

    /// An empty list that keeps no more mistakes than can still be printed.
    pub fn create_mistake_list(&self) -> MistakeList {
        let shared_count = self
            .context
            .remaining_diagnostic_count
            .load(Ordering::Relaxed);
        MistakeList::with_limit(self.remaining_diagnostic_count.min(shared_count))
    }

    pub fn report(&mut self, source: &Source, mistakes: MistakeList) -> Result {
        self.count_diagnostics(mistakes.error_count, mistakes.warning_count);
        let (mut view, mut locate) = (None, source.create_locator());
        for mistake in mistakes
            .into_vec()
            .into_iter()
            .take(self.remaining_diagnostic_count)
        {
            let view = view.get_or_insert_with(|| self.create_view());
            let start = locate(mistake.span.start());
            let diagnostic = view.diagnostic(mistake, &source.name, &source.text, start);
            self.output.messages.push(Message::Diagnostic(diagnostic));
            self.remaining_diagnostic_count -= 1;
            self.flush_if_full()?;
        }
        self.flush_if_full()
    }

    /// Reports a mistake of a file as a whole.
    pub fn report_file(&mut self, name: &str, kind: MistakeKind) {
        self.count_diagnostics(1, 0);
        let diagnostic =
            self.create_view()
                .diagnostic(kind.at(Span::default()), name, "", Position::START);
        self.output.messages.push(Message::Diagnostic(diagnostic));
    }

    fn create_view(&self) -> View {
        if self.context.prints_diagnostics_to_stdout {
            self.context.app.view(io::stdout())
        } else {
            self.context.app.view(io::stderr())
        }
    }

    fn count_diagnostics(&mut self, error_count: usize, warning_count: usize) {
        self.output.tally.errors += error_count;
        self.output.tally.warnings += warning_count;
        if error_count > 0 {
            self.context.app.raise_status(ExitStatus::Failure);
        }
    }
}
