//! What the files of exported functions all use.

pub(super) use std::ffi::c_char;

pub(super) use super::call::call;
pub(super) use super::control::{ThinkerControl, read_control};
pub(super) use super::handle::{self, Exclusive};
pub(super) use super::memory::{
    self, Buffer, Out, Record, given, padded, put_code, put_codes, put_feedback, put_list,
    put_record, put_records, put_text, records,
};
pub(super) use super::status::{Result, invalid};
pub(super) use crate::messages::say;
