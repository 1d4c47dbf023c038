//! Talks to the server line by line, so that tests see every byte and can send what no SDK would.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::program::{mgtriage, project};

pub struct Client {
    server: Child,
    heard: BufReader<ChildStdout>,
    last_id: u64,
}

impl Client {
    /// With the signatures that quote planted text.
    pub fn start(folder: &Path, cache: &Path) -> Self {
        let mut command = mgtriage();
        command.arg("mcp").arg(folder).arg("--kb").arg(project().join("tests/quoting-signatures"));
        command.env("XDG_CACHE_HOME", cache).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut server = command.spawn().expect("the server starts");
        let heard = BufReader::new(server.stdout.take().expect("it is piped"));
        let mut client = Self { server, heard, last_id: 0 };
        let own = json!({"name": "test", "version": "1"});
        client.request("initialize", json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": own}));
        client.notify("notifications/initialized", json!({}));
        client
    }

    pub fn write(&mut self, line: &str) {
        writeln!(self.server.stdin.as_mut().expect("it is piped"), "{line}").expect("the server listens");
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.write(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    pub fn send(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.write(&json!({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params}).to_string());
        self.last_id
    }

    /// Every line must be a small message of the protocol.
    pub fn hear(&mut self) -> Value {
        let mut line = String::new();
        self.heard.read_line(&mut line).expect("the server writes text");
        assert!(line.len() < 20_000, "a message has {} bytes", line.len());
        let message: Value = serde_json::from_str(&line).unwrap_or_else(|_| panic!("this is no JSON: {line:?}"));
        assert_eq!(message["jsonrpc"], "2.0");
        message
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.send(method, params);
        std::iter::repeat_with(|| self.hear()).find(|message| message["id"] == id).expect("an answer")
    }

    /// The bundle is `gather`, unless another is named.
    pub fn call(&mut self, tool: &str, mut arguments: Value) -> Result<String, String> {
        arguments.as_object_mut().expect("a map").entry("bundle").or_insert("gather".into());
        let result = self.request("tools/call", json!({"name": tool, "arguments": arguments}))["result"].take();
        let text = result["content"][0]["text"].as_str().expect("a text").to_owned();
        if result["isError"] == true { Err(text) } else { Ok(text) }
    }

    /// The data of each page, for as long as an answer says how to ask for the next.
    pub fn pages(&mut self, tool: &str, mut arguments: Value) -> Vec<String> {
        let mut pages = Vec::new();
        loop {
            arguments["page"] = (pages.len() + 1).into();
            let answer = self.call(tool, arguments.clone()).unwrap_or_else(|error| panic!("{arguments}: {error}"));
            let (data, guide) = parts(&answer);
            pages.push(data.to_owned());
            if !guide.contains(&format!("page={}", pages.len() + 1)) {
                return pages;
            }
        }
    }

    /// Waits for the next line of the server's log.
    pub fn logged(&mut self) -> String {
        let mut line = String::new();
        let log = self.server.stderr.as_mut().expect("it is piped");
        BufReader::with_capacity(1, log).read_line(&mut line).expect("the log is text");
        line
    }

    /// The rest of the log, once the server has ended by itself.
    pub fn finish(self) -> String {
        let output = self.server.wait_with_output().expect("the server ends");
        assert!(output.status.success());
        String::from_utf8_lossy(&output.stderr).into_owned()
    }
}

/// What lies between the opening tag and the first that closes it, and what follows.
pub fn parts(answer: &str) -> (&str, &str) {
    let (tag, rest) = answer.split_once("\n<").and_then(|it| it.1.split_once(">\n")).expect("an opening tag");
    rest.split_once(&format!("</{tag}>")).expect("a closing tag")
}
