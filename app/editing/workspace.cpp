#include "editing/workspace.hpp"

#include "model/characters/timeline.hpp"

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

Animation Workspace::timeline() const {
    return m_timeline && m_timeline->isEmpty()
               ? everyFrameOf(*sheet())
               : animationAround(*sheet(), m_frame, m_timeline.value_or(m_animation));
}

int Workspace::step() const {
    const std::vector<int> frames = timeline().frames();
    return m_step < std::ssize(frames) && frames[m_step] == m_frame
               ? m_step
               : static_cast<int>(std::ranges::find(frames, m_frame) - frames.begin());
}

std::set<int> Workspace::selectedSteps() const {
    const std::vector<int> frames = timeline().frames();
    std::set<int> steps = {step()};
    for (int each = 0; each < std::ssize(frames); ++each) {
        if (isSelected(frames[each]) &&
            (m_selectedSteps.empty() ? selectedFrames().size() > 1 : m_selectedSteps.contains(each))) {
            steps.insert(each);
        }
    }
    return steps;
}

std::optional<FrameShape> Workspace::selectedShape() const {
    return m_toolOptions.tool == ToolId::Shape && frame() && !isOnMap()
               ? shapeNamed(*sheet(), m_layer, m_frame, m_shape)
               : std::nullopt;
}

QRect Workspace::stageRect() const {
    return sheet() == nullptr ? QRect()
           : showsFrame()     ? sheet()->reach(m_frame).translated(frameCorner())
                              : sheet()->art->image.rect();
}

std::vector<int> Workspace::framesOnStage(const QRect& area) const {
    if (!area.intersects(stageRect())) {
        return {};
    }
    return showsFrame() ? std::vector{m_frame} : sheet()->art->framesIn(area & stageRect());
}

std::optional<int> Workspace::frameOnStage(QPoint pixel) const {
    const std::optional<int> found =
        stageRect().contains(pixel) ? sheet()->art->frameAt(pixel) : std::nullopt;
    return showsFrame() && found != m_frame ? std::nullopt : found;
}

void Workspace::catchUp(Document::Cause cause) {
    const Snapshot& snapshot = m_document.snapshot();
    const SharedList<Sheet>& sheets = snapshot.sheets;
    if (cause == Document::Cause::Opening) {
        m_layer = snapshot.project.layers.front().id;
        m_art = nullptr;
        m_places.clear();
        m_view = StageView::Sheet;
        m_map.reset();
        m_showsSpritesOnMap = false;
        m_recipeScope = RecipeScope::Sheets;
        m_viewOptions.isSolo = false;
        m_selectedSheets.clear();
        enterSheet(sheets.empty() ? nullptr : &sheets.front());
    }
    m_layer = layer().id;
    if (sheet() == nullptr && (m_art || !sheets.empty())) {
        enterSheet(sheets.empty() ? nullptr : &sheets.back());
    } else if (sheet() != nullptr && sheet()->art != m_art) {
        enterSheet(sheet());
    }
    std::erase_if(m_selectedSheets, [&](SheetId each) { return snapshot.sheet(each) == nullptr; });
    if (sheet() != nullptr && std::ranges::count(m_selectedSheets, m_sheet) == 0) {
        m_selectedSheets = {m_sheet};
    }
    if (!m_animation.isEmpty() && cause != Document::Cause::Draft &&
        std::ranges::count(sheet()->playableAnimations(), m_animation, &Animation::name) == 0) {
        m_animation.clear();
    }
    if (m_map && map() == nullptr) {
        m_map.reset();
        m_view = m_view == StageView::Map ? StageView::Sheet : m_view;
        m_hasEnteredSheet = true;
    }
}

void Workspace::enterSheet(const Sheet* sheet) {
    if (m_art) {
        m_places[m_sheet] = {m_art, m_frame, m_selected};
    }
    m_sheet = sheet != nullptr ? sheet->id : SheetId();
    m_art = sheet != nullptr ? sheet->art : nullptr;
    const Place place = m_places[m_sheet];
    m_frame = sheet != nullptr && sheet->hasFrame(place.frame) ? place.frame : 0;
    storeSelection(m_art && place.art.lock() == m_art ? place.selected : std::vector{m_frame});
    m_marquee.reset();
    m_animation.clear();
    m_timeline.reset();
    m_recipeScope = m_recipeScope == RecipeScope::Frames ? RecipeScope::Sheets : m_recipeScope;
    m_hasEnteredSheet = true;
}

void Workspace::announce() {
    if (std::exchange(m_hasEnteredSheet, false)) {
        emit sheetChanged();
        emit changed();
    }
}

void Workspace::storeSelection(const std::vector<int>& frames) {
    m_selectedSteps.clear();
    m_selected.clear();
    m_isSelected.assign(m_art ? m_art->frameCount() : 0, false);
    for (const int frame : frames) {
        if (frame >= 0 && std::cmp_less(frame, m_isSelected.size()) && !m_isSelected[frame]) {
            m_isSelected[frame] = true;
            m_selected.push_back(frame);
        }
    }
}

void Workspace::selectSheets(const std::vector<SheetId>& sheets, SheetId current) {
    const Sheet* wanted = m_document.snapshot().sheet(current);
    if (wanted == nullptr) {
        return;
    }
    m_selectedSheets.clear();
    for (const Sheet& each : m_document.snapshot().sheets) {
        if (each.id == current || std::ranges::count(sheets, each.id) > 0) {
            m_selectedSheets.push_back(each.id);
        }
    }
    m_view = showsLevel() ? StageView::Sheet : m_view;
    m_isOnMap = false;
    m_animation.clear();
    if (m_selectedSheets.size() > 1 || m_recipeScope == RecipeScope::Frames) {
        m_recipeScope = RecipeScope::Sheets;
    }
    if (current == m_sheet) {
        emit changed();
    } else {
        enterSheet(wanted);
        announce();
    }
}

void Workspace::selectAnimation(const QString& name) {
    for (const Animation& animation : sheet()->playableAnimations()) {
        if (animation.name == name) {
            takeSelection(animation.frames(), animation.steps.front().frame);
            m_animation = name;
            m_timeline = name;
            m_step = 0;
            emit changed();
            emit frameChosen();
            return;
        }
    }
}

void Workspace::selectMap(std::optional<MapId> map) {
    m_map = map;
    m_view = StageView::Map;
    m_isOnMap = true;
    m_marquee.reset();
    emit changed();
}

void Workspace::setShowsSpritesOnMap(bool shows) {
    m_showsSpritesOnMap = shows;
    m_marquee.reset();
    setView(StageView::Map);
    emit changed();
}

void Workspace::selectTiles(SheetId sheet, const std::vector<int>& frames) {
    if (sheet != m_sheet) {
        enterSheet(m_document.snapshot().sheet(sheet));
        m_selectedSheets = {sheet};
        announce();
    }
    if (m_isOnMap || frames != m_selected) {
        selectFrames(frames);
    }
}

void Workspace::setView(StageView view) {
    if (std::exchange(m_view, view) == view) {
        return;
    }
    if (const SharedList<TileMap>& maps = m_document.snapshot().maps; !m_map && !maps.empty()) {
        m_map = maps.front().id;
    }
    m_isOnMap = view == StageView::Map;
    m_marquee.reset();
    emit changed();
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
    // A frame that is chosen elsewhere is seen in its animation again.
    if (frame != m_frame && m_timeline == QString()) {
        m_timeline.reset();
    }
    takeFrame(frame, false);
}

void Workspace::goToStep(const QString& animation, int step) {
    const std::vector<Animation> offered =
        animation.isEmpty() ? std::vector{everyFrameOf(*sheet())} : offeredAnimations(*sheet());
    const auto found = std::ranges::find(offered, animation, &Animation::name);
    if (found == offered.end()) {
        return;
    }
    if (animation != m_animation) {
        m_animation.clear();
    }
    m_timeline = animation;
    m_step = std::clamp(step, 0, static_cast<int>(found->steps.size()) - 1);
    takeFrame(found->steps[m_step].frame, true);
}

void Workspace::selectSteps(const std::vector<int>& steps) {
    const Animation shown = timeline();
    std::vector<int> frames;
    std::ranges::transform(steps, std::back_inserter(frames),
                           [&](int step) { return shown.steps[step].frame; });
    takeSelection(frames, frames.back());
    m_selectedSteps = {steps.begin(), steps.end()};
    goToStep(shown.name, steps.back());
}

void Workspace::selectShape(const QString& name) {
    if (std::exchange(m_shape, name) != name) {
        emit changed();
    }
}

void Workspace::takeFrame(int frame, bool isOtherStep) {
    if (const bool wasOnMap = std::exchange(m_isOnMap, false);
        std::exchange(m_frame, frame) != frame || wasOnMap || isOtherStep) {
        if (m_view == StageView::Frame) {
            m_marquee.reset();
        }
        if (!isSelected(frame)) {
            selectOnly({frame});
        }
        emit changed();
    }
    emit frameChosen();
}

void Workspace::selectOnly(const std::vector<int>& frames) {
    const bool wereSeveral = m_selected.size() > 1;
    storeSelection(frames);
    m_animation.clear();
    // Whoever selects several frames means them. One frame is also what painting and browsing select.
    if (m_selected.size() > 1) {
        m_recipeScope = RecipeScope::Frames;
        m_selectedSheets = {m_sheet};
    } else if (wereSeveral && m_recipeScope == RecipeScope::Frames) {
        m_recipeScope = RecipeScope::Sheets;
    }
}

void Workspace::takeSelection(const std::vector<int>& frames, int current) {
    selectOnly(frames);
    m_frame = current;
    m_marquee.reset();
    m_isOnMap = false;
    emit selectionChosen();
}

void Workspace::selectFrames(const std::vector<int>& frames) {
    if (!frames.empty() && sheet() != nullptr && sheet()->hasFrame(frames.back())) {
        m_timeline = m_timeline == QString() ? std::nullopt : m_timeline;
        takeSelection(frames, frames.back());
        emit changed();
        emit frameChosen();
    }
}

void Workspace::deselect() {
    takeSelection({m_frame}, m_frame);
    m_isOnMap = showsLevel();
    emit changed();
}

void Workspace::setMarquee(std::optional<Marquee> marquee) {
    m_marquee = marquee && !marquee->rect.isEmpty() ? std::move(marquee) : std::nullopt;
    emit changed();
}

void Workspace::setRecipeScope(RecipeScope scope) {
    if (std::exchange(m_recipeScope, scope) != scope) {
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
