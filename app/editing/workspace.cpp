#include "editing/workspace.hpp"

namespace hitmask::app {

Workspace::Workspace(Document& document) : m_document(document) {
    document.addFollower(*this);
}

const Layer& Workspace::layer() const {
    const Layer* current = m_document.snapshot().project.layer(m_layer);
    return current != nullptr ? *current : m_document.snapshot().project.layers.back();
}

std::optional<int> Workspace::frame() const {
    return sheet() != nullptr && sheet()->hasFrame(m_frame) ? std::optional(m_frame) : std::nullopt;
}

void Workspace::catchUp(Document::Cause cause) {
    const SharedList<Sheet>& sheets = m_document.snapshot().sheets;
    if (cause == Document::Cause::Opening) {
        m_layer = m_document.snapshot().project.layers.front().id;
        enterSheet(sheets.empty() ? nullptr : &sheets.front(), 0);
    }
    m_layer = layer().id;
    if (sheet() == nullptr && (m_art || !sheets.empty())) {
        enterSheet(sheets.empty() ? nullptr : &sheets.back(), 0);
    } else if (sheet() != nullptr && sheet()->art != m_art) {
        enterSheet(sheet(), m_frame);
    }
}

void Workspace::enterSheet(const Sheet* sheet, int frame) {
    m_sheet = sheet != nullptr ? sheet->id : SheetId();
    m_art = sheet != nullptr ? sheet->art : nullptr;
    m_frame = sheet != nullptr && sheet->hasFrame(frame) ? frame : 0;
    storeSelection({m_frame});
    m_marquee.reset();
    m_editsFrameRecipes = false;
    m_hasEnteredSheet = true;
}

void Workspace::announce() {
    if (std::exchange(m_hasEnteredSheet, false)) {
        emit sheetChanged();
        emit changed();
    }
}

void Workspace::storeSelection(const std::vector<int>& frames) {
    m_selected.clear();
    m_isSelected.assign(m_art ? m_art->frameCount() : 0, false);
    for (const int frame : frames) {
        if (frame >= 0 && std::cmp_less(frame, m_isSelected.size()) && !m_isSelected[frame]) {
            m_isSelected[frame] = true;
            m_selected.push_back(frame);
        }
    }
}

void Workspace::setSheet(SheetId sheet) {
    if (const Sheet* wanted = m_document.snapshot().sheet(sheet); wanted != nullptr && sheet != m_sheet) {
        enterSheet(wanted, 0);
        announce();
    }
}

void Workspace::setLayer(LayerId layer) {
    if (std::exchange(m_layer, layer) != layer) {
        if (m_marquee) {
            m_marquee->floating.reset();
        }
        emit changed();
    }
}

void Workspace::setFrame(int frame) {
    if (sheet() == nullptr || !sheet()->hasFrame(frame)) {
        return;
    }
    if (std::exchange(m_frame, frame) != frame) {
        if (!isSelected(frame)) {
            storeSelection({frame});
        }
        emit changed();
    }
    emit frameChosen();
}

void Workspace::selectFrames(const std::vector<int>& frames) {
    if (frames.empty() || sheet() == nullptr || !sheet()->hasFrame(frames.back())) {
        return;
    }
    storeSelection(frames);
    m_frame = frames.back();
    m_marquee.reset();
    emit changed();
    emit frameChosen();
}

void Workspace::setMarquee(std::optional<Marquee> marquee) {
    m_marquee = marquee && !marquee->rect.isEmpty() ? std::move(marquee) : std::nullopt;
    emit changed();
}

void Workspace::setEditsFrameRecipes(bool edits) {
    if (std::exchange(m_editsFrameRecipes, edits) != edits) {
        emit changed();
    }
}

void Workspace::setToolOptions(const ToolOptions& options) {
    if (std::exchange(m_toolOptions, options) != options) {
        emit changed();
    }
}

void Workspace::setViewOptions(const ViewOptions& options) {
    if (std::exchange(m_viewOptions, options) != options) {
        emit changed();
    }
}

} // namespace hitmask::app
