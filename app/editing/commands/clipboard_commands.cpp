#include "editing/commands/clipboard_commands.hpp"

#include "editing/commands/floating_selection.hpp"

namespace hitmask::app {
namespace {

std::vector<int> selectionInOrder(const Editor& editor) {
    std::vector<int> frames = editor.workspace.selectedFrames();
    std::ranges::sort(frames);
    return frames;
}

/// The frame whose pivot a selection is placed by.
int frameMostlyUnder(const Workspace& workspace, const QRect& area) {
    const std::vector<int> frames = workspace.framesOnStage(area);
    const auto shared = [&](int frame) {
        const QSize size = (workspace.sheet()->frameRect(frame) & area).size();
        return std::int64_t{size.width()} * size.height();
    };
    return frames.empty() ? *workspace.frame() : *std::ranges::max_element(frames, {}, shared);
}

Stencil placedOn(const Sheet& sheet, int frame, const CopiedMasks::Piece& piece) {
    return {piece.pixels, pixelAt(sheet.pivot(frame) - piece.pivot + QPointF(0.25, 0.25))};
}

void pasteFloating(Editor& editor, const CopiedMasks::Piece& piece) {
    const Workspace& workspace = editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    const QPoint corner = workspace.marquee() ? workspace.marquee()->rect.topLeft()
                                              : sheet.frameRect(*workspace.frame()).topLeft() +
                                                    placedOn(sheet, *workspace.frame(), piece).origin;
    editor.workspace.set(&ToolOptions::tool, ToolId::Select);
    draftFloating(editor, {{piece.pixels, corner}, sheet.frames, {}});
    editor.commitDraft(QObject::tr("Paste"));
}

/// Which piece goes to which frame; none if they do not pair up.
std::map<int, const CopiedMasks::Piece*> pairedWithFrames(const Editor& editor, const CopiedMasks& copied) {
    const std::vector<int> selected = selectionInOrder(editor);
    std::map<int, const CopiedMasks::Piece*> pairs;
    if (copied.pieces.size() == 1) {
        for (const int frame : selected) {
            pairs[frame] = &copied.pieces.begin()->second;
        }
        return pairs;
    }
    const bool spreads = selected.size() == 1 &&
                         editor.workspace.sheet()->hasFrame(selected[0] + copied.pieces.rbegin()->first);
    if (spreads || selected.size() == copied.pieces.size()) {
        for (const auto& [offset, piece] : copied.pieces) {
            pairs.emplace(spreads ? selected[0] + offset : selected[pairs.size()], &piece);
        }
    }
    return pairs;
}

} // namespace

CopiedMasks copyMasks(const Editor& editor) {
    const Workspace& workspace = editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    if (workspace.marquee()) {
        const Stencil pixels = liftMarquee(editor, true).pixels;
        const int frame = frameMostlyUnder(workspace, pixels.rect());
        return {.pieces = {{0,
                            {pixels.bitmap,
                             sheet.frameRect(frame).topLeft() - pixels.origin + sheet.pivot(frame)}}},
                .isPart = true};
    }
    CopiedMasks copied;
    const std::vector<int> frames = selectionInOrder(editor);
    for (const int frame : frames) {
        const Stencil whole = editor.masks.whole(sheet, workspace.layer().id, frame);
        copied.pieces[frame - frames.front()] = {whole.bitmap, sheet.pivot(frame) - whole.origin};
    }
    return copied;
}

CopiedMasks asCopiedMasks(const Editor& editor, const Bitmap& picture) {
    const Sheet& sheet = *editor.workspace.sheet();
    const int frame = *editor.workspace.frame();
    const bool isPart = sizeOf(picture) != sheet.frameRect(frame).size();
    return {{{0, {picture, isPart ? QPointF(picture.width(), picture.height()) / 2 : sheet.pivot(frame)}}},
            isPart};
}

std::optional<FramesChange> startPaste(Editor& editor, const CopiedMasks& copied, bool alwaysReplaces) {
    if (!editor.mayPaint()) {
        return std::nullopt;
    }
    const Workspace& workspace = editor.workspace;
    if (!alwaysReplaces && copied.pieces.size() == 1 &&
        (workspace.marquee() || (copied.isPart && workspace.selectedFrames().size() == 1))) {
        pasteFloating(editor, copied.pieces.begin()->second);
        return std::nullopt;
    }
    const auto shared = std::make_shared<const CopiedMasks>(copied);
    const auto pairs = pairedWithFrames(editor, *shared);
    if (pairs.empty()) {
        emit editor.notice(
            QObject::tr(
                "The clipboard holds the masks of %1 frames. Select as many, or one with room after it.")
                .arg(copied.pieces.size()));
        return std::nullopt;
    }
    const Sheet& sheet = *workspace.sheet();
    std::vector<int> frames;
    int cut = 0;
    for (const auto& [frame, piece] : pairs) {
        frames.push_back(frame);
        const QRect solid = placedOn(sheet, frame, *piece).trimmed().rect();
        cut += solid.isEmpty() || sheet.reach(frame).contains(solid) ? 0 : 1;
    }
    if (cut > 0) {
        emit editor.notice(cut == 1 ? QObject::tr("The mask is cut at the edge of one frame.")
                                    : QObject::tr("The mask is cut at the edges of %1 frames.").arg(cut));
    }
    return changeFrames(editor, frames, QObject::tr("Paste"),
                        [shared, pairs, sheet,
                         replaces = alwaysReplaces || !copied.isPart](MaskGenerator& generator, int frame) {
                            Stencil mask = placedOn(sheet, frame, *pairs.at(frame));
                            mask = mask.within(mask.rect() & sheet.reach(frame));
                            if (!replaces) {
                                mask.unite(generator.whole(frame));
                            }
                            return std::optional(mask);
                        });
}

} // namespace hitmask::app
