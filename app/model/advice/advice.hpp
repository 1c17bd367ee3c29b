#pragma once

#include "model/advice/mask_judge.hpp"
#include "model/edits/sheet_edit.hpp"

namespace hitmask::app {

/// A mask that looks wrong. Unlike a `Problem`, it may be just what the user wants, so it stops nothing.
struct Advice {
    SheetId sheet = {};
    LayerId layer = {};
    int frame = 0;
    MaskFaults faults;
    /// Only the settings that mend it are its own.
    Recipe fix;

    /// Such as "35 specks, 306 holes".
    QString faultsInWords() const;
    /// Such as "alpha above 24, despeckle 20 px".
    QString fixInWords() const;

    bool operator==(const Advice&) const = default;
};

/// Gives the frame the fix's settings as its own.
void applyFix(SheetEdit& edit, const Advice& advice);
void acceptFaults(SheetEdit& edit, const Advice& advice);

/// Finds advice again and again, and looks only at the masks that have changed since the last time.
/// A plain value, cheap to copy, so that another thread can work on a copy.
class AdviceFinder {
public:
    /// By sheet, frame and layer, without what the user has accepted. It throws when it is cancelled.
    std::vector<Advice> find(const Snapshot& snapshot, const Progress& progress = {});

private:
    /// By frame and layer.
    using SheetAdvice = QMap<std::pair<int, LayerId>, Advice>;

    SheetAdvice judgeAgain(const Snapshot& snapshot, const Sheet& sheet, const Progress& progress) const;

    Snapshot m_last;
    QMap<SheetId, SheetAdvice> m_found;
};

} // namespace hitmask::app
