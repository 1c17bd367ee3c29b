#include "model/snapshot/follow_art.hpp"

#include "model/art/frame_matching.hpp"

#include <algorithm>
#include <set>

namespace hitmask::app {
namespace {

std::set<int> referencedFrames(const Sheet& sheet) {
    std::set<int> frames;
    sheet.notes.forEach([&](int frame, const FrameNotes&) { frames.insert(frame); });
    sheet.forEachRecipe([&](LayerId, const Recipe& recipe) {
        frames.insert(recipe.floorFrames.begin(), recipe.floorFrames.end());
    });
    for (const Animation& animation : sheet.animations) {
        for (const Animation::Step& step : animation.steps) {
            frames.insert(step.frame);
        }
    }
    return frames;
}

/// Gives a frame's new number, or nothing to drop what refers to it.
using Renumbering = std::function<std::optional<int>(int)>;

void renumberReferences(Sheet& sheet, const Renumbering& renumber) {
    sheet.changeEachRecipe([&](Recipe& recipe) {
        std::set<int> floor;
        for (const int frame : recipe.floorFrames) {
            if (const std::optional<int> number = renumber(frame)) {
                floor.insert(*number);
            }
        }
        recipe.floorFrames.assign(floor.begin(), floor.end());
    });
    for (Animation& animation : sheet.animations) {
        std::erase_if(animation.steps, [&](const Animation::Step& step) { return !renumber(step.frame); });
        for (Animation::Step& step : animation.steps) {
            step.frame = *renumber(step.frame);
        }
    }
    std::erase_if(sheet.animations, [](const Animation& animation) { return animation.steps.empty(); });
}

/// Moves the frames in `old` to their matches in `sheet.art`, and numbers the others on from its last frame.
void moveFrames(Sheet& sheet, const std::map<int, FrameIdentity>& old, std::map<int, FrameMatch> matches) {
    sheet.absentFrames.clear();
    int unused = sheet.frameCount();
    for (auto [frame, identity] : old) {
        if (!matches.contains(frame)) {
            // One that was lost before keeps its number if it can, or opening a project would change it.
            const int number = identity.isLost ? std::max(frame, unused) : unused;
            unused = number + 1;
            identity.isLost = true;
            sheet.absentFrames[number] = identity;
            matches[frame] = {number, true};
        }
    }
    const SparseTable<FrameNotes> notes = std::exchange(sheet.notes, {});
    notes.forEach([&](int frame, FrameNotes moved) {
        const FrameMatch& match = matches.at(frame);
        moved.needsReview = moved.needsReview || !match.isCertain;
        sheet.notes.set(match.frame, std::move(moved));
    });
    renumberReferences(sheet, [&](int frame) { return matches.at(frame).frame; });
}

void overlayEdits(Sheet& sheet, int frame, const FrameNotes& from, QPoint offset) {
    const QRect area(QPoint(), sheet.frameRect(frame).size());
    sheet.changeNotes(frame, [&](FrameNotes& notes) {
        for (const auto& [layer, edits] : from.edits) {
            notes.edits[layer].overlay(edits, offset, area);
        }
    });
}

/// What is left of a former frame's notes without the hand edits that lie in one of the art's frames.
FrameNotes notesOutsideFrames(const Art& art, FrameNotes notes, const QRect& formerRect) {
    for (const int frame : art.framesIn(formerRect)) {
        const QRect shared = (art.frames[frame].rect & formerRect).translated(-formerRect.topLeft());
        for (auto& entry : notes.edits) {
            entry.second.paint(Stencil::filled(shared), Ink::Reset);
        }
    }
    return notes;
}

} // namespace

std::map<int, FrameIdentity> identifyFrames(const Sheet& sheet) {
    const std::set<int> frames = referencedFrames(sheet);
    const std::vector<FrameIdentity> present =
        frames.empty() ? std::vector<FrameIdentity>() : frameIdentities(*sheet.art);
    std::map<int, FrameIdentity> identities;
    for (const int frame : frames) {
        identities[frame] = sheet.hasFrame(frame) ? present[frame] : sheet.absentFrames.at(frame);
    }
    return identities;
}

void followArt(Sheet& sheet, const LoadedArt& original) {
    const bool isSameArt = sheet.original.art == original.art;
    sheet.original = original;
    if (isSameArt) {
        return;
    }
    sheet.absentFrames = identifyFrames(sheet);
    sheet.art = std::make_shared<const Art>();
    sheet.slicingFailure.reset();
    if (!original.art) {
        return;
    }
    const Result<SharedArt> art = sliced(original.art, sheet.slicing, sheet.source.paths.value(0));
    if (!art) {
        sheet.slicingFailure = art.error();
        return;
    }
    sheet.art = *art;
    if (const std::map<int, FrameIdentity> old = sheet.absentFrames; !old.empty()) {
        moveFrames(sheet, old, matchFrames(old, frameIdentities(*sheet.art)));
    }
}

Failure changeSlicing(Sheet& sheet, const Slicing& slicing) {
    if (!sheet.original.art) {
        return sheet.original.failure;
    }
    const Result<SharedArt> art = sliced(sheet.original.art, slicing, sheet.source.paths.value(0));
    if (!art) {
        return art.error();
    }
    const Sheet before = sheet;
    const std::map<int, FrameIdentity> old = identifyFrames(before);
    sheet.slicing = slicing;
    sheet.slicingFailure.reset();
    sheet.art = *art;

    // A frame lives on where the new slicing has the very same rectangle.
    std::map<int, FrameMatch> matches;
    std::vector<std::pair<FrameNotes, QRect>> cutUp;
    for (const auto& entry : old) {
        const int frame = entry.first;
        if (!before.hasFrame(frame)) {
            continue;
        }
        const QRect rect = before.frameRect(frame);
        const std::optional<int> same = sheet.art->frameAt(rect.topLeft());
        if (same && sheet.frameRect(*same) == rect) {
            matches[frame] = {*same, true};
        } else if (const FrameNotes* notes = before.notes.find(frame)) {
            cutUp.emplace_back(*notes, rect);
            sheet.changeNotes(frame,
                              [&](FrameNotes& left) { left = notesOutsideFrames(*sheet.art, *notes, rect); });
        }
    }
    moveFrames(sheet, old, matches);
    for (const auto& [notes, rect] : cutUp) {
        for (const int frame : sheet.art->framesIn(rect)) {
            overlayEdits(sheet, frame, notes, rect.topLeft() - sheet.frameRect(frame).topLeft());
            if (notes.needsReview) {
                sheet.changeNotes(frame, [](FrameNotes& moved) { moved.needsReview = true; });
            }
        }
    }
    const std::set<int> referenced = referencedFrames(sheet);
    std::erase_if(sheet.absentFrames, [&](const auto& entry) { return !referenced.contains(entry.first); });
    return std::nullopt;
}

void reassignAbsentFrame(Sheet& sheet, int absent, int frame) {
    if (const FrameNotes* found = sheet.notes.find(absent)) {
        const FrameNotes waiting = *found;
        overlayEdits(sheet, frame, waiting, {});
        sheet.changeNotes(frame, [&](FrameNotes& notes) {
            notes.recipes.insert(waiting.recipes.begin(), waiting.recipes.end());
            notes.pivot = waiting.pivot ? waiting.pivot : notes.pivot;
        });
    }
    renumberReferences(sheet, [&](int each) { return each == absent ? frame : each; });
    discardAbsentFrame(sheet, absent);
}

void discardAbsentFrame(Sheet& sheet, int absent) {
    sheet.notes.remove(absent);
    sheet.absentFrames.erase(absent);
    renumberReferences(sheet, [&](int each) { return each == absent ? std::nullopt : std::optional(each); });
}

} // namespace hitmask::app
