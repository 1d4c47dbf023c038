//! Reads the times that logs carry, and gives a year to those that have none.
//!
//! Until the gather time is known, a klog or journal time is held as a moment long before the epoch, on a calendar
//! whose every year is a leap year. Real log times are never negative, so the sign tells the two apart.

use chrono::{Datelike, NaiveDate};

use crate::time::{DAY, HOUR, MINUTE, SECOND, Timestamp};

const LEAP_YEAR: i32 = 2000;
const YEAR: i64 = 366 * DAY;
const YEARLESS: i64 = -1000 * YEAR;
const MONTHS: [&[u8; 3]; 12] =
    [b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec"];

/// Reads the times of one log, in order.
#[derive(Default)]
pub struct Clock {
    /// Most lines share their date, hour and minute with the line before.
    last_minute: Option<([u8; 16], i64)>,
    last_yearless: Option<i64>,
}

impl Clock {
    /// Reads a leading `2021-08-03T09:20:37.88Z`, also with slashes, a space, a comma, an offset or no zone (UTC).
    /// Returns the time and what follows it.
    #[inline]
    pub fn dated<'a>(&mut self, text: &'a [u8]) -> Option<(Timestamp, &'a [u8])> {
        let (head, rest) = text.split_first_chunk::<16>()?;
        let minute = match self.last_minute {
            Some((last, minute)) if last == *head => minute,
            _ => self.last_minute.insert((*head, dated_minute(head)?)).1,
        };
        let (seconds, rest) = seconds(rest)?;
        let (offset, rest) = zone(rest).unwrap_or((0, rest));
        Some((Timestamp::from_micros((minute + seconds - offset).max(0)), rest))
    }

    /// Reads a leading `Aug 03 09:17:48.082298`.
    pub fn journal<'a>(&mut self, text: &'a [u8]) -> Option<(Timestamp, &'a [u8])> {
        let [a, b, c, b' ', tens, units, b' ', rest @ ..] = text else { return None };
        let day = two_digits(if *tens == b' ' { b'0' } else { *tens }, *units)?;
        let month = MONTHS.iter().position(|name| **name == [*a, *b, *c])?;
        self.yearless(month as u32 + 1, day, rest)
    }

    /// Reads the time in a leading `E0803 09:25:57.754076`.
    pub fn klog(&mut self, text: &[u8]) -> Option<Timestamp> {
        let [b'I' | b'W' | b'E' | b'F', a, b, c, d, b' ', rest @ ..] = text else { return None };
        Some(self.yearless(two_digits(*a, *b)?, two_digits(*c, *d)?, rest)?.0)
    }

    fn yearless<'a>(&mut self, month: u32, day: u32, text: &'a [u8]) -> Option<(Timestamp, &'a [u8])> {
        let (head, rest) = text.split_first_chunk()?;
        let (seconds, rest) = seconds(rest)?;
        let days = NaiveDate::from_ymd_opt(LEAP_YEAR, month, day)?.ordinal0();
        let mut micros = YEARLESS + i64::from(days) * DAY + hour_and_minute(head)? + seconds;
        if let Some(last) = self.last_yearless {
            // January must sort after the December before it.
            micros += (last - micros + YEAR / 2).div_euclid(YEAR).clamp(-100, 100) * YEAR;
        }
        self.last_yearless = Some(micros);
        Some((Timestamp::from_micros(micros), rest))
    }
}

/// Reads a leading count of seconds (zap) or milliseconds (klog's JSON) since the epoch.
pub fn epoch(text: &[u8]) -> Option<Timestamp> {
    let length = text.iter().take(32).take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'+')).count();
    let number: f64 = str::from_utf8(&text[..length]).ok()?.parse().ok()?;
    let scale = [1e6, 1e3].into_iter().find(|scale| (1e15..4e15).contains(&(number * scale)))?;
    Some(Timestamp::from_micros((number * scale) as i64))
}

pub fn is_yearless(time: Timestamp) -> bool {
    time.micros() < 0
}

/// Gives a yearless time the latest year that does not put it after the gather, or None when there is no gather time.
pub fn settle(time: Timestamp, gathered_at: Option<Timestamp>) -> Option<Timestamp> {
    if !is_yearless(time) {
        return Some(time);
    }
    // Logs are still being written while a gather runs, and a journal may be in local time.
    let latest = gathered_at?.plus_micros(2 * DAY);
    let in_year = time.micros().rem_euclid(YEAR);
    let date = NaiveDate::from_yo_opt(LEAP_YEAR, (in_year / DAY) as u32 + 1)?;
    let year = latest.to_utc().year();
    (year - 8..=year)
        .rev()
        .filter_map(|year| date.with_year(year))
        .map(|date| Timestamp::from_micros(midnight(date) + in_year % DAY))
        .find(|settled| *settled <= latest)
}

fn dated_minute(head: &[u8; 16]) -> Option<i64> {
    let [y0, y1, y2, y3, b'-' | b'/', m0, m1, b'-' | b'/', d0, d1, b'T' | b' ', time @ ..] = *head else { return None };
    let year = two_digits(y0, y1)? * 100 + two_digits(y2, y3)?;
    let date = NaiveDate::from_ymd_opt(year as i32, two_digits(m0, m1)?, two_digits(d0, d1)?)?;
    (year >= 1970).then_some(midnight(date) + hour_and_minute(&time)?)
}

fn midnight(date: NaiveDate) -> i64 {
    date.and_time(chrono::NaiveTime::MIN).and_utc().timestamp_micros()
}

fn hour_and_minute(text: &[u8; 5]) -> Option<i64> {
    let [h0, h1, b':', m0, m1] = *text else { return None };
    let (hour, minute) = (two_digits(h0, h1)?, two_digits(m0, m1)?);
    (hour < 24 && minute < 60).then_some(i64::from(hour) * HOUR + i64::from(minute) * MINUTE)
}

/// Reads `:37` and any fraction.
#[inline]
fn seconds(text: &[u8]) -> Option<(i64, &[u8])> {
    let [b':', tens, units, rest @ ..] = text else { return None };
    let whole = i64::from(two_digits(*tens, *units)?) * SECOND;
    let [b'.' | b',', fraction @ ..] = rest else { return Some((whole, rest)) };
    let (mut micros, mut digits) = (0, 0);
    for scale in [100_000, 10_000, 1000, 100, 10, 1, 0, 0, 0] {
        let Some(digit @ b'0'..=b'9') = fraction.get(digits) else { break };
        micros += i64::from(digit - b'0') * scale;
        digits += 1;
    }
    Some((whole + micros, &fraction[digits..]))
}

#[inline]
fn zone(text: &[u8]) -> Option<(i64, &[u8])> {
    match text {
        [b'Z', rest @ ..] => Some((0, rest)),
        [sign @ (b'+' | b'-'), h0, h1, b':', m0, m1, rest @ ..] | [sign @ (b'+' | b'-'), h0, h1, m0, m1, rest @ ..] => {
            let offset = hour_and_minute(&[*h0, *h1, b':', *m0, *m1])?;
            Some((if *sign == b'-' { -offset } else { offset }, rest))
        }
        _ => None,
    }
}

#[inline]
fn two_digits(tens: u8, units: u8) -> Option<u32> {
    (tens.is_ascii_digit() && units.is_ascii_digit()).then(|| u32::from(tens - b'0') * 10 + u32::from(units - b'0'))
}
