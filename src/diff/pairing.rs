//! Pairs what two gathers hold, the surest likeness first.

/// Each of `new` with its partner in `old`, if it has one; and those of `old` that are left over.
pub(super) fn pair_up<'a, T>(
    old: &'a [T],
    new: &'a [T],
    likeness: &[fn(&T, &T) -> bool],
) -> (Vec<(Option<&'a T>, &'a T)>, Vec<&'a T>) {
    let mut unpaired: Vec<&T> = old.iter().collect();
    let mut pairs: Vec<(Option<&T>, &T)> = new.iter().map(|it| (None, it)).collect();
    for is_alike in likeness {
        for (partner, new) in pairs.iter_mut().filter(|(partner, _)| partner.is_none()) {
            *partner = unpaired.iter().position(|old| is_alike(old, new)).map(|at| unpaired.remove(at));
        }
    }
    (pairs, unpaired)
}
