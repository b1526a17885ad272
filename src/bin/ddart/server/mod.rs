//! `ddart server`: the Language Server Protocol, as an adapter over the library.

mod buffer;
mod diagnostics;
mod edits;
mod hints;
mod positions;
mod transport;

use std::collections::HashMap;

use buffer::{Buffer, Change};
use ddart::Lint;
use gen_lsp_types::{DidOpenTextDocumentParams, MessageType, ShowMessageParams, Uri};
use positions::Encoding;
use serde::Deserialize;
use serde_json::{Value, from_value, json};
use transport::{Message, Reader, RpcError, encode, notify, respond};

use crate::{
    app::App,
    error::{ExitStatus, Result},
    messages,
};

const DID_CHANGE: &str = "textDocument/didChange";
const DID_CLOSE: &str = "textDocument/didClose";

#[derive(PartialEq)]
enum State {
    Uninitialized,
    Running,
    ShutDown,
}

struct Server<'a> {
    app: &'a App,
    state: State,
    encoding: Encoding,
    lint: Lint,
    buffers: HashMap<Uri, Buffer>,
}

pub fn serve(app: &App) -> Result {
    let mut server = Server {
        app,
        state: State::Uninitialized,
        encoding: Encoding::default(),
        lint: Lint::Spelling,
        buffers: HashMap::new(),
    };
    let mut reader = Reader::new();
    while let Some(message) = reader.read_message()? {
        match message {
            Ok(message) if message.method.as_deref() == Some("exit") => break,
            Ok(message) => server.handle_message(message)?,
            Err(error) => {
                if let RpcError::TooLarge | RpcError::Malformed { has_edit: true, .. } = error {
                    server.close_all_buffers()?;
                }
                respond(&Value::Null, Err(error))?;
            }
        }
        // Edits that arrive together are diagnosed once.
        if !reader.has_buffered_input() {
            server.publish_diagnostics()?;
        }
    }
    if server.state != State::ShutDown {
        app.raise_status(ExitStatus::Failure);
    }
    Ok(())
}

fn parse_uri(params: &Value) -> Result<Uri, RpcError> {
    Ok(Uri::deserialize(&params["textDocument"]["uri"])?)
}

impl Server<'_> {
    fn handle_message(&mut self, Message { id, method, params }: Message) -> Result {
        match (id, method) {
            (id, None) => respond(&id.unwrap_or_default(), Err(RpcError::NoMethod)),
            (Some(id), Some(method)) => {
                self.publish_diagnostics()?;
                respond(&id, self.handle_request(method, params))
            }
            (None, Some(method)) if self.state == State::Running => {
                let uri = parse_uri(&params);
                let result = self.handle_notification(&method, params);
                // Fixes to a text that missed an edit would overwrite that edit.
                let is_edit_lost = result.is_err() && method == DID_CHANGE;
                match uri {
                    Ok(uri) if is_edit_lost || method == DID_CLOSE => self.close_buffer(uri)?,
                    Err(_) if is_edit_lost => self.close_all_buffers()?,
                    _ => {}
                }
                result.or_else(|error| {
                    let (kind, message) = (MessageType::Error, format!("{method}: {error}"));
                    notify("window/logMessage", ShowMessageParams { kind, message })
                })
            }
            (None, Some(_)) => Ok(()),
        }
    }

    fn publish_diagnostics(&mut self) -> Result {
        diagnostics::publish_outdated(&mut self.buffers, self.lint)
    }

    fn close_buffer(&mut self, uri: Uri) -> Result {
        match self.buffers.remove(&uri) {
            Some(_) => diagnostics::publish(uri, None, Vec::new()),
            None => Ok(()),
        }
    }

    /// For an edit that was lost along with the name of its document.
    fn close_all_buffers(&mut self) -> Result {
        let uris = Vec::from_iter(self.buffers.keys().cloned());
        uris.into_iter().try_for_each(|uri| self.close_buffer(uri))
    }

    fn get_buffer(&mut self, params: &Value) -> Result<&mut Buffer, RpcError> {
        let uri = parse_uri(params)?;
        self.buffers
            .get_mut(&uri)
            .ok_or(RpcError::NotOpen { uri: uri.0 })
    }

    fn handle_notification(&mut self, method: &str, params: Value) -> Result<(), RpcError> {
        match method {
            "textDocument/didOpen" => {
                let item = from_value::<DidOpenTextDocumentParams>(params)?.text_document;
                self.buffers
                    .insert(item.uri.clone(), Buffer::new(item, self.encoding));
            }
            DID_CHANGE => {
                let buffer = self.get_buffer(&params)?;
                buffer.version = i32::deserialize(&params["textDocument"]["version"])?;
                Vec::<Change>::deserialize(&params["contentChanges"])?
                    .into_iter()
                    .for_each(|change| buffer.apply_change(change));
            }
            "workspace/didChangeConfiguration" => self.configure(&params["settings"]),
            DID_CLOSE | "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {}
            _ => return Ok(()),
        }
        // Each of these may have changed the input of an answer file.
        for buffer in self.buffers.values_mut() {
            if buffer.get_answer_path().is_some() {
                buffer.mistakes = None;
            }
        }
        Ok(())
    }

    /// Applies `settings`, which are either ddart's own or have them under `ddart`.
    fn configure(&mut self, settings: &Value) {
        if let Some(is_strict) = settings.get("ddart").unwrap_or(settings)["strict"].as_bool() {
            self.lint = if is_strict {
                Lint::JudgeFormat
            } else {
                Lint::Spelling
            };
            self.buffers
                .values_mut()
                .for_each(|buffer| buffer.mistakes = None);
        }
    }

    fn handle_request(&mut self, method: String, params: Value) -> Result<String, RpcError> {
        let parse_position = || from_value(params["position"].clone());
        let parse_range = || from_value(params["range"].clone());
        match (&self.state, method.as_str()) {
            (State::Uninitialized, "initialize") => return Ok(encode(self.initialize(&params))),
            (State::Uninitialized, _) => return Err(RpcError::NotInitialized),
            (State::ShutDown, _) | (_, "initialize") => return Err(RpcError::OutOfOrder),
            (_, "shutdown") => {
                self.state = State::ShutDown;
                return Ok(encode(()));
            }
            _ => {}
        }
        let (lint, buffer) = (self.lint, self.get_buffer(&params));
        Ok(
            match method.strip_prefix("textDocument/").unwrap_or_default() {
                "codeAction" => encode(edits::list_actions(buffer?, from_value(params)?, lint)),
                "completion" => encode(hints::list_completions(buffer?, parse_position()?)),
                "formatting" => encode(edits::format_buffer(buffer?)),
                "hover" => encode(hints::explain_game(buffer?, parse_position()?)),
                "inlayHint" => encode(hints::list_inlay_hints(buffer?, parse_range()?)),
                "semanticTokens/full" => encode(hints::list_tokens(buffer?, None)),
                "semanticTokens/range" => encode(hints::list_tokens(buffer?, Some(parse_range()?))),
                _ => return Err(RpcError::UnknownMethod { method }),
            },
        )
    }

    fn initialize(&mut self, params: &Value) -> Value {
        self.state = State::Running;
        self.configure(&params["initializationOptions"]);
        let lang = params["locale"].as_str().and_then(messages::parse_locale);
        if let Some(lang) = lang.filter(|_| !self.app.is_lang_explicit) {
            messages::set_lang(lang);
        }
        // The client lists its encodings in order of preference.
        let encodings = params["capabilities"]["general"]["positionEncodings"].as_array();
        let mut encodings = encodings.into_iter().flatten();
        self.encoding = encodings
            .find_map(|name| Encoding::deserialize(name).ok())
            .unwrap_or_default();
        json!({
            "serverInfo": {"name": "ddart", "version": env!("CARGO_PKG_VERSION")},
            "capabilities": {
                "positionEncoding": self.encoding,
                "textDocumentSync": {
                    "openClose": true,
                    "change": gen_lsp_types::TextDocumentSyncKind::Incremental,
                    "save": true,
                },
                "codeActionProvider": {"codeActionKinds": [edits::QUICK_FIX, edits::FIX_ALL]},
                "completionProvider": {},
                "documentFormattingProvider": true,
                "hoverProvider": true,
                "inlayHintProvider": true,
                "semanticTokensProvider": {
                    "legend": {"tokenTypes": hints::TOKEN_TYPES, "tokenModifiers": []},
                    "full": true,
                    "range": true,
                },
            },
        })
    }
}
