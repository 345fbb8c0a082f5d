//! Rows as the database gives them, and their conversion to typed values.

use super::error::{Result, StoreError};
use crate::clock::Moment;
use crate::ids::{ChannelId, MessageId, PlayerId, ServerId};

#[derive(Debug, PartialEq)]
pub(super) enum Value {
    Null,
    Int(i64),
    Text(String),
    /// No column of ours has this type, but SQLite lets a damaged row hold it.
    Real,
}

#[derive(Debug, PartialEq)]
pub(super) struct Row(pub Vec<Value>);

impl Row {
    /// # Errors
    /// If the row has other columns than `T`, in number or in type.
    pub fn read<T: FromRow>(self) -> Result<T> {
        T::from_row(self)
    }
}

/// A type that one column can be read as.
pub(super) trait Column: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

/// One [`Column`], or a tuple of them.
pub(super) trait FromRow: Sized {
    fn from_row(row: Row) -> Result<Self>;
}

macro_rules! integer_columns {
    ($($kind:ty => $convert:expr),* $(,)?) => {$(
        impl Column for $kind {
            fn from_value(value: Value) -> Option<Self> {
                let convert: fn(i64) -> Option<Self> = $convert;
                if let Value::Int(number) = value { convert(number) } else { None }
            }
        }
    )*};
}

integer_columns! {
    i64 => Some,
    u32 => |number| number.try_into().ok(),
    bool => |number| matches!(number, 0 | 1).then_some(number == 1),
    u64 => |number| Some(number.cast_unsigned()),
    Moment => |number| Some(Moment(number)),
    PlayerId => |number| Some(PlayerId(number.cast_unsigned())),
    ServerId => |number| Some(ServerId(number.cast_unsigned())),
    MessageId => |number| Some(MessageId(number.cast_unsigned())),
    ChannelId => |number| Some(ChannelId(number.cast_unsigned())),
}

impl Column for String {
    fn from_value(value: Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text) } else { None }
    }
}

impl<T: Column> Column for Option<T> {
    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Null { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl<T: Column> FromRow for T {
    fn from_row(row: Row) -> Result<Self> {
        row.read().map(|(only,)| only)
    }
}

macro_rules! tuple_rows {
    ($(($($column:ident),+))*) => {$(
        impl<$($column: Column),+> FromRow for ($($column,)+) {
            fn from_row(Row(values): Row) -> Result<Self> {
                let mut values = values.into_iter();
                let mut position = 0;
                let read = ($(next_column::<$column>(&mut values, &mut position)?,)+);
                match values.len() {
                    0 => Ok(read),
                    more => Err(StoreError::Failed(format!("a row has {more} column(s) too many"))),
                }
            }
        }
    )*};
}

tuple_rows! {
    (A)
    (A, B)
    (A, B, C)
    (A, B, C, D)
    (A, B, C, D, E)
    (A, B, C, D, E, F)
    (A, B, C, D, E, F, G)
    (A, B, C, D, E, F, G, H)
    (A, B, C, D, E, F, G, H, I)
    (A, B, C, D, E, F, G, H, I, J)
    (A, B, C, D, E, F, G, H, I, J, K)
    (A, B, C, D, E, F, G, H, I, J, K, L)
}

/// The error leaves the value out, since it may be a player's data.
fn next_column<T: Column>(
    values: &mut impl Iterator<Item = Value>,
    position: &mut u8,
) -> Result<T> {
    *position += 1;
    values.next().and_then(T::from_value).ok_or_else(|| {
        let wanted = std::any::type_name::<T>();
        StoreError::Failed(format!("column {position} of a row cannot be read as {wanted}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_column_is_an_error_and_never_a_zero() {
        let row = || Row(vec![Value::Text("7".into()), Value::Int(-1), Value::Null]);
        let read: (String, i64, Option<u32>) = row().read().unwrap();
        assert_eq!(read, ("7".into(), -1, None));
        for (result, cause) in [
            (row().read::<(i64, i64, Option<u32>)>().map(drop), "column 1"),
            (row().read::<(String, u32, Option<u32>)>().map(drop), "column 2"),
            (row().read::<(String, i64, u32)>().map(drop), "column 3"),
            (row().read::<(String, i64, Option<u32>, Option<u32>)>().map(drop), "column 4"),
            (row().read::<String>().map(drop), "2 column(s) too many"),
            (Row(vec![Value::Real]).read::<Option<i64>>().map(drop), "column 1"),
        ] {
            let error = result.unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
