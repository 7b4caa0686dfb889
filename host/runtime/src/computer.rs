use brinebox_core::platform::{Computer, LocalTime};
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub struct ThisComputer {
    processors: u32,
    zone: TimeZone,
}

impl ThisComputer {
    /// Call it before the player is confined, as it reads the system's files.
    pub fn examine() -> Self {
        let processors = std::thread::available_parallelism().map_or(1, |count| count.get() as u32);
        Self { processors, zone: TimeZone::try_system().unwrap_or(TimeZone::UTC) }
    }
}

impl Computer for ThisComputer {
    fn processors(&self) -> u32 {
        self.processors
    }

    fn local_time(&self, zone: Option<&str>, seconds: i64) -> Option<LocalTime> {
        let zone = zone.map_or_else(|| Ok(self.zone.clone()), TimeZone::get).ok()?;
        let found = zone.to_offset_info(Timestamp::from_second(seconds).ok()?);
        Some(LocalTime {
            offset: found.offset().seconds(),
            is_summer_time: found.dst().is_dst(),
            abbreviation: found.abbreviation().into(),
        })
    }
}
