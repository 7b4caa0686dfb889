//! `--input`: the keyboard and mouse of a headless game, from a script.

use std::time::Duration;

use brinebox_core::media::{Event, Frame, MediaJob, MouseButton};

use crate::paint::rgb;
use crate::window::keys;
use crate::{DesktopDisplay, Session};

/// How long a press lasts, and the pause after it. A game that only samples the keys must see both.
const PRESS: Duration = Duration::from_millis(120);
/// How often the game's clock is read. It can leap ahead, so there is no time to sleep until.
const GLANCE: Duration = Duration::from_millis(1);

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {why}")]
pub struct ScriptError {
    line: usize,
    why: String,
}

#[derive(Clone, Copy)]
enum Step {
    Send(Event),
    MoveTo([f32; 2]),
    Wait(Duration),
    Screenshot,
    Quit,
}

struct Line {
    steps: Vec<Step>,
    /// The steps are taken again and again, until this holds.
    until: Option<Condition>,
}

#[derive(Clone, Copy)]
enum Condition {
    Pixel { at: [u32; 2], colour: u32, tolerance: u8 },
    Exit,
}

pub struct InputScript(Vec<Line>);

impl InputScript {
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        let numbered = text.trim_start_matches('\u{feff}').lines().zip(1..);
        let lines = numbered.filter(|(text, _)| !text.trim_start().starts_with('#'));
        let parsed =
            lines.map(|(text, line)| parse_line(text).map_err(|why| ScriptError { line, why }));
        parsed.collect::<Result<_, _>>().map(Self)
    }

    /// Serves the game until the script or the game is over. Gives the frame at `screenshot`, if any.
    pub fn play(&self, session: &dyn Session, display: &DesktopDisplay) -> Option<Frame> {
        let main_thread = std::thread::current();
        session.set_waker(Box::new(move || main_thread.unpark()));
        let mut player = Player {
            session,
            display,
            frame: Frame::default(),
            pointer: [0.0; 2],
            screenshot: None,
        };
        let _ = player.play(&self.0);
        display.give_back(player.frame);
        player.screenshot
    }
}

fn parse_line(text: &str) -> Result<Line, String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut halves = words.splitn(2, |word| *word == "until");
    let actions = halves.next().unwrap_or_default().join(" ");
    let steps = actions.split(',').map(parse_action).collect::<Result<Vec<_>, _>>()?.concat();
    let until = halves.next().map(|words| {
        let condition = || {
            let (x, y, colour, tolerance) = match words {
                [x, y, colour] => (x, y, colour, 0),
                [x, y, colour, "within", tolerance] => (x, y, colour, tolerance.parse().ok()?),
                _ => return (words == ["exit"]).then_some(Condition::Exit),
            };
            let digits = colour.strip_prefix('#').filter(|digits| digits.len() == 6)?;
            let (at, colour) =
                ([x.parse().ok()?, y.parse().ok()?], u32::from_str_radix(digits, 16).ok()?);
            Some(Condition::Pixel { at, colour, tolerance })
        };
        condition()
            .ok_or("`until` takes `exit`, or a pixel and its colour, as in until 20 30 #ff8000")
    });
    Ok(Line { steps, until: until.transpose()? })
}

fn parse_action(text: &str) -> Result<Vec<Step>, String> {
    let key = |name: &str, down: bool| {
        let key = keys::named(name).ok_or_else(|| {
            format!("there is no key {name}; they are named like KeyA, Digit1, Enter and ArrowUp")
        })?;
        let typed = match name.strip_prefix("Key").or(name.strip_prefix("Digit")) {
            Some(letter) => letter.to_lowercase().chars().next(),
            None => (name == "Space").then_some(' '),
        };
        let typed = typed.filter(|_| down).map(Event::Text);
        let events = [Event::Key { key, down, repeat: false }].into_iter().chain(typed);
        Ok::<Vec<_>, String>(events.map(Step::Send).collect())
    };
    let place = |x: &str, y: &str| match (x.parse::<u16>(), y.parse::<u16>()) {
        (Ok(x), Ok(y)) => Ok([x, y].map(f32::from)),
        _ => Err(format!("{x} {y} is no place; give two whole numbers, in the game's pixels")),
    };
    let pause = Step::Wait(PRESS);
    Ok(match *text.split_whitespace().collect::<Vec<_>>() {
        [] => Vec::new(),
        ["wait", time] => vec![Step::Wait(
            humantime::parse_duration(time)
                .map_err(|_| "write a time with its unit, like 50ms or 2s")?,
        )],
        ["hold", name] => key(name, true)?,
        ["release", name] => key(name, false)?,
        ["press", name] => [key(name, true)?, vec![pause], key(name, false)?, vec![pause]].concat(),
        ["move", x, y] => vec![Step::MoveTo(place(x, y)?)],
        ["click", x, y] => {
            let at = place(x, y)?;
            let button =
                |down| Step::Send(Event::MouseButton { button: MouseButton::Left, down, at });
            vec![Step::MoveTo(at), pause, button(true), pause, button(false), pause]
        }
        ["screenshot"] => vec![Step::Screenshot],
        ["quit"] => vec![Step::Quit],
        _ => {
            return Err(format!(
                "`{}` is none of: wait TIME, press KEY, hold KEY, release KEY, move X Y, click X Y, \
                 screenshot, quit",
                text.trim()
            ));
        }
    })
}

struct Player<'a> {
    session: &'a dyn Session,
    display: &'a DesktopDisplay,
    frame: Frame,
    pointer: [f32; 2],
    screenshot: Option<Frame>,
}

/// Each gives `None` once the game is over.
impl Player<'_> {
    fn play(&mut self, lines: &[Line]) -> Option<()> {
        self.wait(|player| !player.frame.pixels().is_empty())?;
        for Line { steps, until } in lines {
            let mut is_done = until.is_some_and(|condition| self.holds(condition));
            while !is_done {
                steps.iter().try_for_each(|step| self.take(*step))?;
                self.glance()?;
                is_done = until.is_none_or(|condition| self.holds(condition));
            }
        }
        Some(())
    }

    fn take(&mut self, step: Step) -> Option<()> {
        let events = self.session.events();
        match step {
            Step::Send(event) => events.push(event),
            Step::MoveTo(to) => {
                let from = std::mem::replace(&mut self.pointer, to);
                events.push(Event::MouseMove { to, by: [to[0] - from[0], to[1] - from[1]] });
            }
            Step::Wait(time) => {
                let start = self.game_time()?;
                while Duration::from_nanos(self.game_time()?.saturating_sub(start)) < time {
                    self.glance()?;
                }
            }
            Step::Screenshot => {
                self.screenshot =
                    Frame::new(self.frame.size(), self.frame.format(), self.frame.pixels().into());
            }
            Step::Quit => self.session.request_quit(),
        }
        Some(())
    }

    /// Once the game has every event that was sent.
    fn game_time(&mut self) -> Option<u64> {
        loop {
            match self.session.game_time() {
                None => self.glance()?,
                time => return time,
            }
        }
    }

    fn wait(&mut self, is_over: impl Fn(&Self) -> bool) -> Option<()> {
        while !is_over(self) {
            self.glance()?;
        }
        Some(())
    }

    fn glance(&mut self) -> Option<()> {
        std::thread::park_timeout(GLANCE);
        self.display.take_frame(&mut self.frame);
        (!self.session.pump(&mut |MediaJob::UpdateWindow| {})).then_some(())
    }

    fn holds(&self, condition: Condition) -> bool {
        let Condition::Pixel { at: [x, y], colour, tolerance } = condition else { return false };
        let width = self.frame.size().width;
        let pixel = self.frame.pixels().get(y as usize * width as usize + x as usize);
        let is_near = |&pixel: &[u8; 4]| {
            let [found, wanted] = [rgb(self.frame.format(), pixel), colour].map(u32::to_le_bytes);
            (0..3).all(|channel| found[channel].abs_diff(wanted[channel]) <= tolerance)
        };
        x < width && pixel.is_some_and(is_near)
    }
}
