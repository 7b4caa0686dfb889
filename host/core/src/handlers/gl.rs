//! OpenGL contexts. A replay runs the commands as usual, but gives the game the recorded replies.

use std::task::Poll;

use super::video::{count_frame, is_last_frame, wait_for_next_frame};
use crate::abi::{GlFeature, GlSettings, Numbered};
use crate::game::{Batch, BatchEnding, Context, ContextSettings, Contexts, Lost};
use crate::game::{MAX_BATCH_BYTES, MAX_CONTEXTS};
use crate::video::{Size, check_size};
use crate::{Call, Errno, Game, Stop};

const OPENINGS: &str = "gl contexts";
const REPLIES: &str = "gl replies";
const WAIT: Stop = Stop::Park { deadline: None };
/// The attempt's step while a reply is awaited. A swap's later steps are times.
const SUBMITTED: u64 = 1;

fn find(contexts: &mut Contexts, handle: u32) -> Result<&mut Context, Errno> {
    contexts.open.iter_mut().find(|context| context.handle == handle).ok_or(Errno::BadHandle)
}

fn remove(game: &Game, contexts: &mut Contexts, handle: u32) {
    contexts.open.retain(|context| context.handle != handle);
    game.media.backends.gpu.close(game, handle);
}

fn read_settings(call: &Call, address: u32) -> Result<ContextSettings, Errno> {
    let GlSettings { width, height, features } = call.memory.read(address)?;
    let (size, max_side) = (Size { width, height }, call.game.limits.frame_side);
    let known = GlFeature::ALL.iter().fold(0, |bits, &feature| bits | feature as u32);
    if width == 0 || height == 0 || features & !known != 0 {
        return Err(Errno::Invalid);
    }
    check_size(size, max_side)?;
    let has = |feature| features & feature as u32 != 0;
    Ok(ContextSettings {
        size,
        max_side,
        alpha: has(GlFeature::Alpha),
        depth: has(GlFeature::Depth),
        stencil: has(GlFeature::Stencil),
        antialias: has(GlFeature::Antialias),
        preserve: has(GlFeature::Preserve),
        hardware_only: has(GlFeature::HardwareOnly),
    })
}

pub fn gl_open(call: &mut Call, settings: u32, context: u32) -> Result<(), Stop> {
    let (game, mut settings) = (call.game, read_settings(call, settings));
    let is_quiet = settings.is_ok_and(|settings| settings.hardware_only);
    let contexts = &mut *game.media.gl.lock();
    if call.attempt.step == 0 {
        let settings = settings.as_mut().map_err(|errno| *errno)?;
        call.memory.check(context, 4)?;
        let handle = contexts.last_handle.checked_add(1);
        let handle = handle.filter(|_| contexts.open.len() < MAX_CONTEXTS);
        contexts.last_handle = handle.ok_or(Errno::TooManyOpen)?;
        if game.recorder.is_replaying() {
            match game.recorder.through(OPENINGS, || Ok(Ok(()))) {
                Ok(Ok(())) => settings.hardware_only = false,
                Ok(Err(loss)) => return Err(refuse(contexts, loss, is_quiet)),
                // It was recorded from a build that did not ask, and it can do without.
                Err(_) if is_quiet => return Err(Errno::NoDevice.into()),
                Err(stop) => return Err(stop),
            }
        }
        let handle = contexts.last_handle;
        contexts.open.push(Context { handle, is_busy: true, loss: None, told_loss: None });
        game.media.backends.gpu.open(game, handle, *settings);
        call.attempt.step = handle.into();
    }
    let handle = call.attempt.step as u32;
    let live = take_reply(game, contexts, handle)?.map(drop);
    if !game.recorder.is_replaying()
        && let Err(loss) = game.recorder.through(OPENINGS, || Ok(live))?
    {
        remove(game, contexts, handle);
        return Err(refuse(contexts, loss, is_quiet));
    }
    Ok(call.memory.put_u32(context, handle)?)
}

fn refuse(contexts: &mut Contexts, Lost(sentence): Lost, is_quiet: bool) -> Stop {
    if !is_quiet {
        tracing::warn!("{sentence}");
    }
    contexts.refusal = sentence;
    Errno::NoDevice.into()
}

pub fn gl_close(call: &mut Call, context: u32) -> Result<(), Stop> {
    let contexts = &mut *call.game.media.gl.lock();
    if find(contexts, context)?.is_busy {
        return Err(Errno::Busy.into());
    }
    remove(call.game, contexts, context);
    Ok(())
}

pub fn gl_explain(call: &mut Call, context: u32, text: u32, capacity: u32) -> Result<(), Stop> {
    let contexts = &mut *call.game.media.gl.lock();
    let sentence = match context {
        0 => &contexts.refusal,
        _ => find(contexts, context)?.told_loss.as_ref().map_or("", |Lost(sentence)| sentence),
    };
    Ok(call.memory.put_c_string(text, capacity, sentence)?)
}

/// A loss shows only in a reply, so that a recording need not note when it came.
pub fn gl_flush(call: &mut Call, context: u32, commands: u32, length: u32) -> Result<(), Stop> {
    submit(call, &mut call.game.media.gl.lock(), context, [commands, length], BatchEnding::Flush)
}

pub fn gl_ask(
    call: &mut Call,
    context: u32,
    commands: u32,
    length: u32,
    reply: u32,
    capacity: u32,
    reply_length: u32,
) -> Result<(), Stop> {
    call.memory.check(reply, capacity.into())?;
    call.memory.check(reply_length, 4)?;
    let contexts = &mut *call.game.media.gl.lock();
    exchange(call, contexts, context, [commands, length], BatchEnding::Ask)?;
    call.game.media.gl_usage.lock().round_trips += 1;
    if contexts.reply.len() > capacity as usize {
        return Err(Errno::MessageSize.into());
    }
    call.memory.copy_in(reply, &contexts.reply)?;
    Ok(call.memory.put_u32(reply_length, contexts.reply.len() as u32)?)
}

/// Main-thread jobs may make GL calls of their own, so they run only once the batch is done with.
pub fn gl_swap(
    call: &mut Call,
    context: u32,
    surface: u32,
    commands: u32,
    length: u32,
    errors: u32,
) -> Result<(), Stop> {
    let game = call.game;
    if call.attempt.step == 0 {
        call.memory.check(errors, 4)?;
        game.media.video.lock().surface.get(surface)?;
    }
    if call.attempt.step <= SUBMITTED {
        let ending = BatchEnding::Swap { is_last: is_last_frame(game)? };
        let mut contexts = game.media.gl.lock();
        exchange(call, &mut contexts, context, [commands, length], ending)?;
        call.memory.copy_in(errors, contexts.reply.first_chunk().unwrap_or(&[0; 4]))?;
        drop(contexts);

        let mut usage = game.media.gl_usage.lock();
        usage.round_trips_in_last_frame = usage.round_trips - usage.round_trips_at_last_swap;
        usage.round_trips_at_last_swap = usage.round_trips;
        drop(usage);
        let due = count_frame(game, &mut game.media.video.lock(), surface)?;
        call.attempt.step = due.max(SUBMITTED + 1);
    }
    call.pump()?;
    wait_for_next_frame(call)
}

fn submit(
    call: &Call,
    contexts: &mut Contexts,
    handle: u32,
    [address, length]: [u32; 2],
    ending: BatchEnding,
) -> Result<(), Stop> {
    let (game, memory) = (call.game, &*call.memory);
    memory.check(address, length.into())?;
    if length > MAX_BATCH_BYTES || !length.is_multiple_of(4) {
        return Err(Errno::Invalid.into());
    }
    let context = find(contexts, handle)?;
    if context.is_busy {
        return Err(Errno::Busy.into());
    }
    if context.loss.is_none() {
        let batch = Batch { memory, address, length, ending };
        let Poll::Ready(taken) = game.media.backends.gpu.submit(game, handle, batch) else {
            return Err(WAIT);
        };
        context.loss = taken.err();
    }
    context.is_busy = ending != BatchEnding::Flush;
    game.media.gl_usage.lock().bytes += u64::from(length);
    Ok(())
}

/// Submits a batch, and in the end leaves its reply in `contexts`.
fn exchange(
    call: &mut Call,
    contexts: &mut Contexts,
    handle: u32,
    batch: [u32; 2],
    ending: BatchEnding,
) -> Result<(), Stop> {
    if call.attempt.step == 0 {
        submit(call, contexts, handle, batch, ending)?;
        call.attempt.step = SUBMITTED;
    }
    let live = take_reply(call.game, contexts, handle)?;
    let recorded = call.game.recorder.through(REPLIES, || Ok(live))?;
    let Err(loss) = recorded.map(|reply| contexts.reply = reply) else { return Ok(()) };
    let told = &mut find(contexts, handle)?.told_loss;
    if told.is_none() {
        tracing::warn!("{}", told.insert(loss).0);
    }
    Err(Errno::NoDevice.into())
}

fn take_reply(
    game: &Game,
    contexts: &mut Contexts,
    handle: u32,
) -> Result<Result<Vec<u8>, Lost>, Stop> {
    let mut reply = std::mem::take(&mut contexts.reply);
    let context = find(contexts, handle)?;
    if context.loss.is_none() {
        let Poll::Ready(taken) = game.media.backends.gpu.take_reply(game, handle, &mut reply)
        else {
            contexts.reply = reply;
            return Err(WAIT);
        };
        context.loss = taken.err();
        if let Some(Lost(sentence)) = &context.loss
            && game.recorder.is_replaying()
        {
            tracing::warn!("the replay goes on with no picture: {sentence}");
        }
    }
    context.is_busy = false;
    Ok(context.loss.clone().map_or(Ok(reply), Err))
}
