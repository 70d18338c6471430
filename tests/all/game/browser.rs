//! Headless Chromium with one local file open, driven through a pipe.

use std::{
    io::{BufRead, BufReader, Write},
    os::unix::fs::MetadataExt,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

use super::rig::eventually;
use crate::common::command::Desk;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --remote-debugging-pipe";

pub struct Browser {
    chromium: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    /// The address of everything that the page has asked for, but for what it holds itself.
    pub requests: Vec<String>,
}

impl Browser {
    pub fn start(desk: &Desk) -> Self {
        let is_root = desk.path("").metadata().unwrap().uid() == 0;
        // Chromium takes commands on descriptor 3, and replies on 4.
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"]);
        command.args(FLAGS.split_whitespace()).args(is_root.then_some("--no-sandbox"));
        command.arg("--host-resolver-rules=MAP * ~NOTFOUND");
        command.arg(format!("--user-data-dir={}", desk.path("profile").display()));
        let mut chromium = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(chromium.stdout.take().unwrap());
        let mut browser = Self { chromium, replies, session: None, calls: 0, requests: Vec::new() };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser
            .call("Target.attachToTarget", json!({"targetId": tab["targetId"], "flatten": true}));
        browser.session = Some(attached["sessionId"].clone());
        browser.call("Network.enable", json!({}));
        browser
    }

    /// A command of the DevTools protocol.
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        const MISSING: &str = "`./setup.sh test` installs Chromium";
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        self.session.iter().for_each(|session| call["sessionId"] = session.clone());
        write!(self.chromium.stdin.as_ref().unwrap(), "{call}\0").expect(MISSING);
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            let reply: Value =
                serde_json::from_slice(bytes.strip_suffix(&[0]).expect(MISSING)).unwrap();
            let asked = reply["params"]["request"]["url"].as_str();
            self.requests.extend(asked.filter(|url| !url.starts_with("data:")).map(String::from));
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{reply}");
                return reply["result"].clone();
            }
        }
    }

    /// Loads a file of the desk afresh. Its name may end in a fragment.
    pub fn open(&mut self, desk: &Desk, name: &str) {
        for url in ["about:blank".into(), format!("file://{}", desk.path(name).display())] {
            self.call("Page.navigate", json!({"url": url}));
            let is_loaded =
                format!("location.href == {url:?} && document.readyState == 'complete'");
            eventually("the page is loaded", || self.ask(&is_loaded) == true);
        }
    }

    /// The value of some JavaScript, which is run even where the page's own is not.
    pub fn ask(&mut self, expression: &str) -> Value {
        let reply =
            self.call("Runtime.evaluate", json!({"expression": expression, "returnByValue": true}));
        assert!(reply["exceptionDetails"].is_null(), "{reply}");
        reply["result"]["value"].clone()
    }

    /// A property of each element that matches `selector` and can be seen.
    pub fn seen(&mut self, selector: &str, property: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({selector:?})]");
        let values = self.ask(&format!(
            "{all}.filter(it => it.checkVisibility()).map(it => String(it.{property}))"
        ));
        serde_json::from_value(values).unwrap()
    }

    pub fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key}));
        }
    }

    pub fn click(&mut self, selector: &str) {
        let area =
            self.ask(&format!("document.querySelector({selector:?}).getClientRects()[0].toJSON()"));
        let [x, y] = ["x", "y"].map(|axis| area[axis].as_f64().unwrap() + 8.0);
        for kind in ["mousePressed", "mouseReleased"] {
            let click = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", click);
        }
    }

    pub fn swipe(&mut self, from: [u32; 2], to: [u32; 2]) {
        let point = |[x, y]: [u32; 2]| json!([{"x": x, "y": y}]);
        for (kind, points) in
            [("touchStart", point(from)), ("touchMove", point(to)), ("touchEnd", json!([]))]
        {
            self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
        }
    }
}

/// It ends, with all its processes, when its pipe is closed.
impl Drop for Browser {
    fn drop(&mut self) {
        drop(self.chromium.stdin.take());
        self.chromium.wait().ok();
    }
}
