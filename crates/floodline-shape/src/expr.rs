//! Arithmetic on the named numbers of a shape.

use super::LEAST_NUMBER;

/// A number that may depend on those before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    /// Just this.
    Value(i64),
    /// The value of the field at this place.
    Field(usize),
    /// One of `+ - * / ^`, with its operands.
    Operation(char, Box<(Expr, Expr)>),
}

impl Expr {
    /// `values` has each field's latest value. Overflow saturates, and division by zero gives zero.
    #[must_use]
    pub fn of(&self, values: &[i64]) -> i64 {
        match self {
            Self::Value(value) => *value,
            Self::Field(field) => values.get(*field).copied().unwrap_or(0),
            Self::Operation(sign, operands) => {
                let left = operands.0.of(values);
                let right = operands.1.of(values);
                let result = match sign {
                    '+' => left.saturating_add(right),
                    '-' => left.saturating_sub(right),
                    '*' => left.saturating_mul(right),
                    '/' => left.checked_div(right).unwrap_or(0),
                    _ => left.saturating_pow(right.clamp(0, 64).try_into().unwrap_or(0)),
                };
                result.max(LEAST_NUMBER)
            }
        }
    }

    pub(crate) fn mentions(&self, field: usize) -> bool {
        match self {
            Self::Operation(_, operands) => operands.0.mentions(field) || operands.1.mentions(field),
            _ => *self == Self::Field(field),
        }
    }

    /// Of the fields that it names, the one that comes last in the input.
    pub(crate) fn last_field(&self) -> Option<usize> {
        match self {
            Self::Value(_) => None,
            Self::Field(field) => Some(*field),
            Self::Operation(_, operands) => operands.0.last_field().max(operands.1.last_field()),
        }
    }
}

/// Each sign with its opposite.
pub(crate) const COMPARISONS: [(&str, &str); 6] =
    [("=", "≠"), ("!=", "="), ("<", "≥"), ("<=", ">"), (">", "≤"), (">=", "<")];

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub left: Expr,
    pub sign: &'static str,
    pub right: Expr,
}

impl Comparison {
    pub fn holds(&self, values: &[i64]) -> bool {
        let order = self.left.of(values).cmp(&self.right.of(values));
        match self.sign {
            "=" => order.is_eq(),
            "!=" => order.is_ne(),
            "<" => order.is_lt(),
            "<=" => order.is_le(),
            ">" => order.is_gt(),
            _ => order.is_ge(),
        }
    }
}
