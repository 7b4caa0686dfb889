//! Sleeping, and waiting for input.

use super::process::{LAST_CLOCK, WALL_CLOCK};
use crate::files::Descriptor;
use crate::platform::Stream;
use crate::{Call, Errno, Stop};

const MAX_SUBSCRIPTIONS: u32 = 4096;
const SUBSCRIPTION_BYTES: u32 = 48;
const EVENT_BYTES: u32 = 32;

struct Subscription {
    user_data: u64,
    kind: u8,
    condition: Condition,
}

enum Condition {
    Time {
        deadline: u64,
        relative: bool,
    },
    Input,
    /// Files count as always ready, as on any system.
    Met(Option<Errno>),
}

fn subscription(call: &mut Call, address: u32) -> Result<Subscription, Errno> {
    let bytes: [u8; SUBSCRIPTION_BYTES as usize] = call.memory.array(address)?;
    let field = |index: usize| u64::from_le_bytes(bytes.as_chunks().0[index]);
    let (kind, subject, time, relative) = (bytes[8], field(2) as u32, field(3), field(5) & 1 == 0);
    let condition = match kind {
        0 if subject > LAST_CLOCK => Condition::Met(Some(Errno::Invalid)),
        0 if relative => {
            Condition::Time { deadline: call.started().saturating_add(time), relative }
        }
        0 if subject == WALL_CLOCK => {
            let left = time.saturating_sub(call.game.clock.wall());
            Condition::Time { deadline: call.game.clock.monotonic().saturating_add(left), relative }
        }
        0 => Condition::Time { deadline: time, relative },
        1 | 2 => match call.game.files.lock().descriptors.get(subject) {
            Ok(Descriptor::Stream { stream: Stream::Input, .. }) if kind == 1 => Condition::Input,
            other => Condition::Met(other.err()),
        },
        _ => return Err(Errno::Invalid),
    };
    Ok(Subscription { user_data: field(0), kind, condition })
}

pub fn poll_oneoff(
    call: &mut Call,
    input: u32,
    events: u32,
    count: u32,
    count_out: u32,
) -> Result<(), Stop> {
    if !(1..=MAX_SUBSCRIPTIONS).contains(&count) {
        return Err(Errno::Invalid.into());
    }
    call.memory.check(input, (count * SUBSCRIPTION_BYTES).into())?;
    call.memory.check(events, (count * EVENT_BYTES).into())?;
    call.pump()?;
    let subscriptions =
        (0..count).map(|index| subscription(call, input + index * SUBSCRIPTION_BYTES));
    let subscriptions = subscriptions.collect::<Result<Vec<_>, _>>()?;

    // A replay that someone watches sleeps as the game did, or it would run too fast.
    if let [Subscription { condition: Condition::Time { deadline, relative: true }, .. }] =
        subscriptions[..]
        && call.game.recorder.keeps_pace()
        && !call.has_passed(Some(deadline))
    {
        return Err(call.idle(Some(deadline)));
    }
    let game = call.game;
    let met: Vec<u32> = game.recorder.through("poll", || wait(call, &subscriptions))?;

    let mut written = 0;
    for subscription in
        met.iter().take(count as usize).filter_map(|&index| subscriptions.get(index as usize))
    {
        let errno =
            if let Condition::Met(Some(errno)) = subscription.condition { errno as u64 } else { 0 };
        let event = [subscription.user_data, errno | u64::from(subscription.kind) << 16, 1, 0];
        call.memory
            .copy_in(events + written * EVENT_BYTES, event.map(u64::to_le_bytes).as_flattened())?;
        written += 1;
    }
    Ok(call.memory.put_u32(count_out, written)?)
}

/// The indices of the subscriptions that are met, once there is one.
fn wait(call: &mut Call, subscriptions: &[Subscription]) -> Result<Vec<u32>, Stop> {
    let now = call.game.clock.monotonic();
    let mut earliest = None;
    let mut met = Vec::new();
    for (index, subscription) in (0..).zip(subscriptions) {
        let is_met = match subscription.condition {
            Condition::Time { deadline, .. } => {
                earliest = Some(deadline.min(earliest.unwrap_or(u64::MAX)));
                deadline <= now
            }
            Condition::Input => call.game.console.can_read(),
            Condition::Met(_) => true,
        };
        if is_met {
            met.push(index);
        }
    }
    if met.is_empty() { Err(call.idle(earliest)) } else { Ok(met) }
}
