use parking_lot::Mutex;

use super::*;

/// Two values that always change together.
#[derive(Default, Debug, PartialEq)]
struct Pair([Vec<u8>; 2]);

impl Pair {
    fn apply(&mut self, (index, value): (usize, Vec<u8>)) {
        self.0[index] = value;
    }

    fn snapshot(&self) -> Vec<(usize, Vec<u8>)> {
        self.0.iter().cloned().enumerate().collect()
    }
}

/// A file in memory. Once `budget` bytes have been written to it and its twin, nothing changes.
#[derive(Clone)]
struct Doomed {
    bytes: Arc<Mutex<Vec<u8>>>,
    budget: Arc<Mutex<usize>>,
}

impl Blob for Doomed {
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        buffer.copy_from_slice(&self.bytes.lock()[offset as usize..][..buffer.len()]);
        Ok(())
    }

    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let (mut file, mut budget) = (self.bytes.lock(), self.budget.lock());
        let count = bytes.len().min(*budget);
        assert!(count == 0 || offset == file.len() as u64, "a log only appends");
        file.extend(&bytes[..count]);
        *budget -= count;
        if count == bytes.len() { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    }

    fn set_len(&self, length: u64) -> io::Result<()> {
        if *self.budget.lock() > 0 {
            self.bytes.lock().truncate(length as usize);
        }
        Ok(())
    }

    fn sync(&self) -> io::Result<()> {
        Ok(())
    }
}

fn pair(step: u8) -> Pair {
    Pair([0, 1].map(|_| vec![step; 4000 * usize::from(step > 0)]))
}

#[test]
fn a_kill_at_any_point_leaves_the_last_commit_that_succeeded() {
    for written in (0..300_000).step_by(2711) {
        let budget = Arc::new(Mutex::new(written));
        let files = [0, 1].map(|_| Doomed { bytes: Arc::default(), budget: budget.clone() });
        let load = || {
            let files = files.each_ref().map(|file| {
                let size = file.bytes.lock().len() as u64;
                assert!(size < 2 * SLACK_BYTES);
                (Arc::new(file.clone()) as Arc<dyn Blob>, size)
            });
            RecordLog::load(files, Pair::apply).unwrap()
        };
        let commit = |log: &mut RecordLog, from: u8, to: u8| {
            log.commit(&pair(to).snapshot(), Durability::Kill, || pair(from).snapshot())
        };
        let (_, mut log) = load();
        let steps = (1..).take_while(|&step| commit(&mut log, step - 1, step).is_ok());
        let last = steps.last().unwrap_or(0);

        *budget.lock() = usize::MAX;
        let (table, mut log) = load();
        assert_eq!(table, pair(last), "after {written} bytes");
        commit(&mut log, last, 200).unwrap();
        assert_eq!(load().0, pair(200));
    }
}
