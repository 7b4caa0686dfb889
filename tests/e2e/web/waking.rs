//! WebKit can leave a worker asleep with a result waiting for it.

use brinebox_tests::{Player, guest};

use super::browser::{Browser, WITHOUT_JSPI};
use super::{StaticHost, before_worker, publish};

/// Makes that rare fault a common one in any browser: a result waits for the worker's next timer.
const OVERSLEEPER: &str = "{
  const missed = [];
  const miss = (result) => new Promise((resolve) => missed.push(() => resolve(result)));
  for (const name of ['setTimeout', 'setInterval']) {
    const start = self[name];
    const wake = (action) => (missed.splice(0).forEach((give) => give()), action());
    self[name] = (action, delay) => start(wake, delay, action);
  }
  for (const name of ['compile', 'instantiate']) {
    const start = WebAssembly[name];
    WebAssembly[name] = (...values) => start(...values).then(miss);
  }
  const { waitAsync } = Atomics;
  let waits = 0;
  Atomics.waitAsync = (...values) => {
    const wait = waitAsync(...values);
    return wait.async && ++waits % 100 === 0 ? { ...wait, value: wait.value.then(miss) } : wait;
  };
}";

#[test]
fn a_game_starts_and_goes_on_though_its_workers_miss_wake_ups() {
    let player = Player::new();
    publish(&player, "game", &guest::c("web/calls.c", &[]), "args = ['5000']");
    for worker in ["main", "thread"] {
        before_worker(&player, worker, OVERSLEEPER);
    }
    let host = StaticHost::start(&player);
    for prelude in ["0", WITHOUT_JSPI] {
        let browser = Browser::start_with(prelude);
        assert_eq!(browser.open(&host.url("game/")).output(), "5000 calls\n", "{prelude}");
    }
}
