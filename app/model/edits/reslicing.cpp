#include "model/edits/reslicing.hpp"

#include "model/edits/sheet_edit.hpp"

namespace hitmask::app {
namespace {

/// The hand edits of a frame that the new slicing does not have.
struct CutUpFrame {
    QRect rect;
    std::map<LayerId, HandEdits> edits;
    bool hasChangedArt = false;
};

/// False when the picture has shifted under the old slicing, whose frames then say nothing of where the
/// notes belong.
bool liesOnItsArt(const Sheet& sheet, FrameId id, const ApprovedArt& approved) {
    const FrameMatch match = sheet.table.matchOf(id);
    if (!match.isFound() || match.isCertain) {
        return match.isCertain;
    }
    const Sighting* sighting = sheet.table.sightingOf(approved.identity);
    return sighting == nullptr || !sighting->isFarFetched(*sheet.index);
}

class Reslicer {
public:
    Reslicer(const Sheet& before, const Slicing& slicing, const SharedArt& art)
        : m_before(before), m_after(before) {
        m_after.slicing = slicing;
        m_after.art = art;
        m_after.index = std::make_shared<const FrameIndex>(art);
        m_after.table = {};
    }

    SheetEntry reslice() && {
        m_before.frames.forEach([this](FrameId id, FrameRecord record) {
            carryOver(id, record);
            m_after.frames.set(id, std::move(record));
        });
        m_after.dropUnusedFrames();
        m_after.table.follow(m_after.frames, m_after.index);
        return edited(m_after, [this](SheetEdit& edit) {
            for (const CutUpFrame& old : m_cutUp) {
                shareOut(edit, old);
            }
        });
    }

private:
    void carryOver(FrameId id, FrameRecord& record) {
        const FrameIndex& index = *m_after.index;
        const FrameMatch old = m_before.table.matchOf(id);
        const QRect rect = old.isFound() ? m_before.frameRect(old.frame) : QRect();
        const FrameMatch sameArt = findSameArt(index, record.art.identity);
        const std::optional<int> same = rect.isEmpty() ? std::nullopt : m_after.art->frameAt(rect.topLeft());
        const bool isSameRect = same && m_after.frameRect(*same) == rect;
        if (old.isCertain && isSameRect) {
            record.art.identity = index.identity(*same);
        } else if (sameArt.isCertain &&
                   (!old.isCertain || sameArt.frame == index.atCell(record.art.identity.cell))) {
            record.art.identity = index.identity(sameArt.frame);
        } else if (isSameRect) {
            record.art.guess = index.identity(*same);
        } else if (old.isFound() && (liesOnItsArt(m_before, id, record.art) || !hasSameCells())) {
            cutUp(record, rect, m_before.hasChangedArt(old.frame));
        } else {
            record.art.guess.reset();
            record.art.isLost = !hasSameCells();
        }
    }

    /// Whether a column and a row can mean the same under both slicings.
    bool hasSameCells() const {
        const QSize picture = m_after.art->image.size();
        const std::optional<Grid>& old = m_before.art->grid;
        const std::optional<Grid>& now = m_after.art->grid;
        // Padding makes the tiles further apart, so that the old grid has too many of them.
        return now &&
               (!old ? m_before.frameCount() == 0
                     : now->tilesIn(picture).boundedTo(old->tilesIn(picture)) == now->tilesIn(picture) &&
                           now->tile.width() < 2 * old->tile.width() &&
                           now->tile.height() < 2 * old->tile.height());
    }

    /// What lies in no new frame stays behind in the record, where the user can still find it.
    void cutUp(FrameRecord& record, const QRect& rect, bool hasChangedArt) {
        for (auto& entry : record.notes.edits) {
            entry.second = entry.second.spelledOut(rect.size());
        }
        m_cutUp.push_back({rect, record.notes.edits, hasChangedArt});
        for (const int frame : m_after.art->framesIn(rect)) {
            const Stencil shared =
                Stencil::filled((m_after.frameRect(frame) & rect).translated(-rect.topLeft()));
            for (auto& entry : record.notes.edits) {
                entry.second.paint(shared, Ink::Reset);
            }
        }
        std::erase_if(record.notes.edits, [](const auto& entry) { return entry.second.isEmpty(); });
        record.art.isLost = true;
        record.art.guess.reset();
    }

    static void shareOut(SheetEdit& edit, const CutUpFrame& old) {
        for (const int frame : edit.sheet().art->framesIn(old.rect)) {
            const QRect rect = edit.sheet().frameRect(frame);
            edit.changeNotes(frame, [&](FrameNotes& notes) {
                for (const auto& [layer, edits] : old.edits) {
                    notes.edits[layer].overlay(edits, old.rect.topLeft() - rect.topLeft(),
                                               {QPoint(), rect.size()});
                }
            });
            if (old.hasChangedArt && edit.sheet().notes(frame) != nullptr) {
                const FrameId id = edit.idOf(frame);
                FrameRecord record = *edit.sheet().frames.find(id);
                record.art.hasMixedNotes = true;
                edit.entry().frames.set(id, std::move(record));
            }
        }
    }

    const Sheet& m_before;
    Sheet m_after;
    std::vector<CutUpFrame> m_cutUp;
};

} // namespace

Result<SheetEntry> resliced(const Sheet& sheet, const Slicing& slicing) {
    if (!sheet.original.art) {
        return *sheet.original.failure;
    }
    const Result<SharedArt> art = sliced(sheet.original.art, slicing, sheet.source.paths.value(0));
    if (!art) {
        return art.error();
    }
    return Reslicer(sheet, slicing, *art).reslice();
}

} // namespace hitmask::app
