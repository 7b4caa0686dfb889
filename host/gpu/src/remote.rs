//! The game's side: `core`'s backend, which hands batches to a gpu process.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::task::Poll;
use std::thread;

use brinebox_core::Game;
use brinebox_core::gl::{Batch, BatchEnding, ContextSettings, Gpu, Lost};
use brinebox_core::platform::Waker;
use brinebox_sandbox::SharedMemory;
use brinebox_sandbox::channel::{Message, Receiver, Sender};
use bytesize::ByteSize;
use parking_lot::{Condvar, Mutex};

use crate::protocol::{Answer, FROM_GPU, MAX_UNANSWERED, NO_CARD, Request, Then, Work};
use crate::ring;
use crate::supervision::{GamesEnd, cannot_start};

/// What the game's process asks of the player.
pub trait Player: Send + Sync {
    /// Starts a gpu process, in place of any earlier one.
    fn start_gpu(&self) -> Result<GamesEnd, String>;

    /// Ends the gpu process, and says why its contexts are lost.
    fn end_gpu(&self) -> String;

    /// If not, a game that will use only a graphics card is refused, and no process is started.
    fn offers_card(&self) -> bool;

    fn frame_published(&self);

    /// Whether the game must wait for each frame to be drawn before it starts the next.
    fn looks_at_every_frame(&self) -> bool;
}

/// It starts no process until a context is opened.
pub struct RemoteGpu(Arc<Shared>);

struct Shared {
    player: Box<dyn Player>,
    waker: Arc<dyn Waker>,
    state: Mutex<State>,
    answered: Condvar,
}

#[derive(Default)]
struct State {
    connection: Option<Connection>,
    contexts: HashMap<u32, Context>,
    driver_has_no_card: bool,
    /// Oldest first.
    unanswered: VecDeque<Request>,
    is_room_awaited: bool,
}

struct Connection {
    requests: Sender,
    commands: SharedMemory,
}

#[derive(Default)]
struct Context {
    loss: Option<String>,
    reply: Reply,
    /// The error words of swaps, which go out with the next reply.
    errors: u32,
}

#[derive(Default)]
enum Reply {
    #[default]
    Awaited,
    Here(Vec<u8>),
    /// It is due once no more than so many frames are still to be drawn.
    Swap {
        frames_ahead: usize,
    },
}

impl State {
    fn undrawn_frames(&self) -> usize {
        let is_frame = |it: &&Request| matches!(it.work, Work::Run { then: Then::Show, .. });
        self.unanswered.iter().filter(is_frame).count()
    }

    fn find_room(&self, length: u32) -> Option<u32> {
        let held = self.unanswered.iter().filter_map(|request| match request.work {
            Work::Run { start, length, .. } => Some(start..start + length),
            Work::Open(_) | Work::Close => None,
        });
        ring::find_room(held, length).filter(|_| self.unanswered.len() < MAX_UNANSWERED)
    }

    fn live(&mut self, context: u32) -> Result<&mut Context, Lost> {
        let context =
            self.contexts.get_mut(&context).ok_or_else(|| Lost("it was closed".into()))?;
        context.loss.clone().map_or(Ok(context), |reason| Err(Lost(reason)))
    }

    /// Few are ever unanswered, so this does not block. If it fails, the listener finds out why.
    fn send(&mut self, request: Request) {
        if let Some(connection) = &self.connection {
            let _ = connection.requests.send(&request);
            self.unanswered.push_back(request);
        }
    }

    fn record(&mut self, Request { context, work }: Request, loss: Option<String>, body: Vec<u8>) {
        let Some(context) = self.contexts.get_mut(&context) else { return };
        context.loss = context.loss.take().or(loss);
        match work {
            Work::Open(_) => context.reply = Reply::Here(Vec::new()),
            Work::Run { then: Then::Reply, .. } => context.reply = Reply::Here(body),
            Work::Run { then: Then::Show, .. } => {
                context.errors |= body.first_chunk().map_or(0, |word| u32::from_le_bytes(*word));
            }
            Work::Run { .. } | Work::Close => {}
        }
    }
}

impl RemoteGpu {
    pub fn new(player: impl Player + 'static, waker: Arc<dyn Waker>) -> Self {
        let (player, state) = (Box::new(player), Mutex::default());
        Self(Arc::new(Shared { player, waker, state, answered: Condvar::new() }))
    }

    /// Blocks until each frame that was swapped has been shown, or lost.
    pub fn finish_frames(&self) {
        self.0.answered.wait_while(&mut self.0.state.lock(), |state| state.undrawn_frames() > 0);
    }

    fn connect(&self, budget: u64) -> Result<Connection, String> {
        let GamesEnd { channel, commands } = self.0.player.start_gpu()?;
        let ((requests, answers), shared) = (channel.split(FROM_GPU), self.0.clone());
        let listener = thread::Builder::new().name("gpu-answers".into());
        listener.spawn(move || shared.listen(answers, budget)).map_err(cannot_start)?;
        Ok(Connection { requests, commands })
    }
}

impl Shared {
    fn listen(&self, mut answers: Receiver, budget: u64) {
        let (mut has_warned, mut last_words) = (false, None);
        while let Ok(Message { head: Answer { loss, is_over_budget, is_last }, body, .. }) =
            answers.receive()
        {
            // The game hears of it only once a new context would start a new process.
            if is_last {
                last_words = loss;
                break;
            }
            let Some(work) = self.state.lock().unanswered.front().map(|it| it.work) else { break };
            if is_over_budget && !std::mem::replace(&mut has_warned, true) {
                tracing::warn!(
                    "refused the game more than {} of graphics memory; raise the limit with \
                     --max-gpu-memory",
                    ByteSize(budget)
                );
            }
            if matches!((work, &loss), (Work::Run { then: Then::Show, .. }, None)) {
                self.player.frame_published();
            }
            // A game that is held up by nothing need not hear of each flush.
            let mut state = self.state.lock();
            let is_news = std::mem::take(&mut state.is_room_awaited)
                || !matches!((work, &loss), (Work::Run { then: Then::Nothing, .. }, None));
            if let Some(request) = state.unanswered.pop_front() {
                state.record(request, loss, body);
            }
            drop(state);
            if is_news {
                self.wake();
            }
        }
        let reason = last_words.unwrap_or(self.player.end_gpu());
        let mut state = self.state.lock();
        (state.connection, state.unanswered) = (None, VecDeque::new());
        for context in state.contexts.values_mut() {
            context.loss.get_or_insert_with(|| reason.clone());
        }
        drop(state);
        self.wake();
    }

    fn wake(&self) {
        self.answered.notify_all();
        self.waker.wake();
    }
}

impl Gpu for RemoteGpu {
    fn open(&self, game: &Game, context: u32, settings: ContextSettings) {
        let state = &mut *self.0.state.lock();
        let mut opened = Context::default();
        if settings.hardware_only && (state.driver_has_no_card || !self.0.player.offers_card()) {
            opened.loss = Some(NO_CARD.into());
        } else if state.connection.is_none() {
            match self.connect(game.limits.gpu_bytes) {
                Ok(connection) => state.connection = Some(connection),
                Err(reason) => opened.loss = Some(reason),
            }
        }
        if opened.loss.is_none() {
            state.send(Request { context, work: Work::Open(settings) });
        }
        state.contexts.insert(context, opened);
    }

    fn submit(&self, _: &Game, context: u32, batch: Batch) -> Poll<Result<(), Lost>> {
        let state = &mut *self.0.state.lock();
        state.live(context)?;
        let length = batch.length;
        let (Some(start), Some(connection)) = (state.find_room(length), &mut state.connection)
        else {
            state.is_room_awaited = true;
            return Poll::Pending;
        };
        let room = connection.commands.bytes_mut(start as usize, length as usize);
        batch
            .memory
            .copy_out(batch.address, room)
            .map_err(|_| Lost("its commands could not be read".into()))?;

        let (then, reply) = match batch.ending {
            BatchEnding::Flush => (Then::Nothing, Reply::Awaited),
            BatchEnding::Ask => (Then::Reply, Reply::Awaited),
            BatchEnding::Swap { is_last } => {
                let may_run_ahead = !is_last && !self.0.player.looks_at_every_frame();
                (Then::Show, Reply::Swap { frames_ahead: may_run_ahead.into() })
            }
        };
        state.live(context)?.reply = reply;
        state.send(Request { context, work: Work::Run { start, length, then } });
        Poll::Ready(Ok(()))
    }

    fn take_reply(&self, _: &Game, context: u32, into: &mut Vec<u8>) -> Poll<Result<(), Lost>> {
        let state = &mut *self.0.state.lock();
        let undrawn = state.undrawn_frames();
        let Context { reply, errors, .. } = state.live(context)?;
        into.clear();
        match reply {
            Reply::Here(bytes) => into.append(bytes),
            Reply::Swap { frames_ahead } if undrawn <= *frames_ahead => into.extend([0; 4]),
            _ => return Poll::Pending,
        }
        if let Some(word) = into.first_chunk_mut() {
            *word = (u32::from_le_bytes(*word) | std::mem::take(errors)).to_le_bytes();
        }
        Poll::Ready(Ok(()))
    }

    fn close(&self, _: &Game, context: u32) {
        let mut state = self.0.state.lock();
        let Some(closed) = state.contexts.remove(&context) else { return };
        let Some(loss) = closed.loss else {
            return state.send(Request { context, work: Work::Close });
        };
        state.driver_has_no_card |= loss == NO_CARD;
        // Such a game goes on to draw by itself.
        if let Some(connection) = &state.connection
            && loss == NO_CARD
            && state.contexts.is_empty()
        {
            connection.requests.close();
            self.0.answered.wait_while(&mut state, |state| state.connection.is_some());
        }
    }
}
