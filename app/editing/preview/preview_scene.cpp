#include "editing/preview/preview_scene.hpp"

#include "editing/preview/solid_motion.hpp"

namespace hitmask::app {
namespace {

/// A frame with a shape to it shows more than an empty or a full one.
int shapelyFrame(const Editor& editor, const Sheet& sheet, LayerId layer, int other) {
    constexpr int mostTried = 256;
    for (int frame = 0; frame < std::min(sheet.frameCount(), mostTried); ++frame) {
        const Bitmap mask = editor.masks.mask(sheet, layer, frame);
        const std::int64_t area = std::int64_t{mask.width()} * mask.height();
        if (frame != other && mask.count() * 5 > area && mask.count() * 5 < area * 4) {
            return frame;
        }
    }
    return other == 0 && sheet.hasFrame(1) ? 1 : 0;
}

QPointF middleOf(const Stencil& pixels) {
    const Vector middle = pixels.bitmap.centroid().value_or(Vector());
    return pixels.origin + QPointF(middle.x, middle.y);
}

} // namespace

PreviewScene::PreviewScene(Editor& editor) : m_editor(editor), m_map(editor) {
    connect(&editor.document, &Document::opened, this, [this] {
        m_needsSprites = true;
        m_options.followsCanvas = true;
        std::ranges::for_each(m_players, &Player::stop);
        m_pairOffset.reset();
        m_map.startOver();
    });
    connect(&editor.document, &Document::settled, this, &PreviewScene::followDocument);
    connect(&editor.masks, &MaskStore::changed, this, [this](SheetId sheet, const QRect& area) {
        m_map.followDocument();
        for (PreviewSprite& each : m_sprites) {
            const Sheet& source = *m_editor.snapshot().sheet(sheet);
            if (each.setup.sheet == sheet && source.hasFrame(each.setup.frame) &&
                area.intersects(source.frameRect(each.setup.frame))) {
                each.rebuild(m_editor);
                m_blocked.reset();
                emit changed();
            }
        }
    });
    connect(&editor.workspace, &Workspace::changed, this, &PreviewScene::followWorkspace);
    connect(&m_map, &PreviewMap::entered, this, &PreviewScene::arrange);
    connect(&m_map, &PreviewMap::changed, this, [this] {
        m_scattered.clear();
        emit changed();
    });
    for (const Slot slot : bothSlots) {
        Player& player = playerOf(slot);
        connect(&player, &Player::frameDue, this, [this, slot](int frame) { showPlayedFrame(slot, frame); });
        connect(&player, &Player::playingChanged, this, &PreviewScene::changed);
    }
}

void PreviewScene::followDocument() {
    m_map.followDocument();
    const Workspace& workspace = m_editor.workspace;
    const bool startsOver = m_needsSprites && workspace.frame();
    m_needsSprites = !workspace.frame() && (m_needsSprites || workspace.sheet() == nullptr);
    bool isRearranged = startsOver;
    int taken = -1;
    for (PreviewSprite& each : m_sprites) {
        const Sheet* sheet = m_editor.snapshot().sheet(each.setup.sheet);
        if (workspace.frame() && (startsOver || sheet == nullptr || !sheet->hasFrame(each.setup.frame))) {
            each.setup = {workspace.sheet()->id,
                          shapelyFrame(m_editor, *workspace.sheet(), workspace.layer().id, taken),
                          workspace.layer().id};
        }
        if (m_editor.project().layer(each.setup.layer) == nullptr) {
            each.setup.layer = workspace.layer().id;
        }
        const QSize before = each.box().size();
        each.rebuild(m_editor);
        isRearranged = isRearranged || each.box().size() != before;
        taken = each.setup.frame;
    }
    if (isRearranged) {
        arrange();
    }
    emit changed();
}

void PreviewScene::followView() {
    const Workspace& workspace = m_editor.workspace;
    using Kind = PreviewMap::Kind;
    const Kind kind = workspace.view() != StageView::Map || workspace.showsLevel() ? Kind::None
                      : workspace.map() != nullptr                                 ? Kind::Project
                                                                                   : Kind::Scratch;
    if (kind != Kind::None && m_map.layer() != workspace.layer().id) {
        m_map.setLayer(workspace.layer().id);
    }
    if (kind == m_map.kind() && (kind != Kind::Project || m_map.entry() == workspace.map())) {
        return;
    }
    const QPoint offset = pairOffset();
    m_pairOffset = kind == Kind::None ? std::nullopt : std::optional(offset);
    if (kind == Kind::Project) {
        m_map.showProjectMap(workspace.map()->id);
    } else if (kind == Kind::Scratch) {
        m_map.showScratch();
        set(&PreviewOptions::stampsTiles, m_map.isScratchEmpty());
    } else {
        m_map.showNone();
        setPairOffset(offset);
    }
}

QPoint PreviewScene::pairOffset() const {
    return m_pairOffset.value_or(sprite(Slot::B).position - sprite(Slot::A).position);
}

void PreviewScene::setPairOffset(QPoint offset) {
    place(Slot::B, sprite(Slot::A).position + offset);
    emit rearranged();
}

void PreviewScene::followWorkspace() {
    followView();
    const Workspace& workspace = m_editor.workspace;
    if (!workspace.frame()) {
        return;
    }
    const SpriteSetup here{workspace.sheet()->id, *workspace.frame(), workspace.layer().id};
    if (std::exchange(m_followed, here) == here || !m_options.followsCanvas ||
        workspace.view() == StageView::Map) {
        return;
    }
    // To paint on B's frame is to work on this very pair.
    if (const SpriteSetup& second = sprite(Slot::B).setup;
        second.sheet != here.sheet || second.frame != here.frame) {
        setSetup(Slot::A, {here.sheet, here.frame, here.layer, sprite(Slot::A).setup.pose});
    }
}

void PreviewScene::arrange() {
    constexpr int gap = 3;
    constexpr int reach = 128;
    PreviewSprite& first = spriteIn(Slot::A);
    PreviewSprite& second = spriteIn(Slot::B);
    const QRect extent = m_map.extent();
    first.position = (extent.isEmpty() ? QPoint() : extent.center()) - first.poseOffset;
    second.position = first.box().topRight() +
                      QPoint(1 + gap, (first.box().height() - second.box().height()) / 2) - second.poseOffset;
    if (m_map.kind() == PreviewMap::Kind::Project) {
        for (PreviewSprite& each : m_sprites) {
            const QRect near = each.box().marginsAdded(QMargins() + reach) & extent;
            const std::optional<Point> free =
                find_free(m_map.collision(), each.mask, toCore(near), gap, ++m_seed);
            each.position = free ? toQt(*free) - each.poseOffset : each.position;
        }
    }
    m_blocked.reset();
    emit changed();
    emit rearranged();
}

void PreviewScene::setActive(Slot slot) {
    if (std::exchange(m_active, slot) != slot) {
        m_blocked.reset();
        m_scattered.clear();
        emit changed();
    }
}

void PreviewScene::setSetup(Slot slot, const SpriteSetup& setup) {
    PreviewSprite& changing = spriteIn(slot);
    const SpriteSetup before = std::exchange(changing.setup, setup);
    const QSize sizeBefore = changing.box().size();
    if (before.sheet != setup.sheet || before.frame != setup.frame) {
        playerOf(slot).stop();
    }
    changing.rebuild(m_editor);
    m_blocked.reset();
    m_scattered.clear();
    if (before.pose == setup.pose && changing.box().size() != sizeBefore &&
        m_map.kind() == PreviewMap::Kind::None) {
        arrange();
    }
    emit changed();
}

void PreviewScene::choose(Slot slot, const SpriteSetup& setup) {
    set(&PreviewOptions::followsCanvas, m_options.followsCanvas && slot != Slot::A);
    setSetup(slot, setup);
}

void PreviewScene::place(Slot slot, QPoint position) {
    spriteIn(slot).position = position;
    m_blocked.reset();
    emit changed();
}

void PreviewScene::moveTowards(QPoint position) {
    if (!m_options.blocksMovement) {
        place(m_active, position);
        return;
    }
    const Motion motion =
        moveSolidly(moving(), position + moving().poseOffset, standing(), m_map.collision());
    spriteIn(m_active).position = motion.corner - moving().poseOffset;
    m_blocked = motion.blocked;
    emit changed();
}

void PreviewScene::swapSprites() {
    std::ranges::for_each(m_players, &Player::stop);
    std::swap(m_sprites[0], m_sprites[1]);
    setActive(otherSlot(m_active));
}

void PreviewScene::setPlaying(Slot slot, bool plays) {
    Player& player = playerOf(slot);
    const SpriteSetup& setup = sprite(slot).setup;
    if (const Sheet* sheet = m_editor.snapshot().sheet(setup.sheet); plays && sheet != nullptr) {
        Animation animation = animationAround(*sheet, setup.frame, setup.animation);
        animation.loops = true;
        player.play(animation);
    } else {
        player.stop();
    }
}

void PreviewScene::showPlayedFrame(Slot slot, int frame) {
    PreviewSprite& played = spriteIn(slot);
    const QPoint pivotBefore = played.pivot.toPoint();
    played.setup.frame = frame;
    played.rebuild(m_editor);
    // Frames of different sizes stay on their pivot, as they would in a game.
    place(slot, played.position + pivotBefore - played.pivot.toPoint());
}

HitReport PreviewScene::pairReport() const {
    const PreviewSprite& a = sprite(Slot::A);
    const PreviewSprite& b = sprite(Slot::B);
    const QPoint offset = b.unposedCorner() - a.unposedCorner();
    const std::optional<Point> first = overlap_point(a.pose(), b.pose(), offset.x(), offset.y());
    if (!first) {
        return {
            a.box().intersects(b.box()) ? HitReport::State::BoxesOnly : HitReport::State::Apart, 0, {}, {}};
    }
    const QPoint apart = b.corner() - a.corner();
    return {HitReport::State::Hit, overlap_area(a.pose(), b.pose(), offset.x(), offset.y()),
            a.unposedCorner() + toQt(*first),
            Stencil{overlap_bitmap(a.mask, b.mask, apart.x(), apart.y()), a.corner()}.trimmed()};
}

HitReport PreviewScene::mapReport() const {
    const QPoint place = moving().unposedCorner();
    const std::optional<Point> first =
        overlap_point(m_map.collision(), moving().pose(), place.x(), place.y());
    if (!first) {
        return {};
    }
    Stencil shared = moving().stencil();
    shared.bitmap.intersect(m_map.collision().to_bitmap(toCore(shared.rect())));
    return {HitReport::State::Hit, overlap_area(m_map.collision(), moving().pose(), place.x(), place.y()),
            toQt(*first), shared};
}

std::optional<Touch> PreviewScene::touch() const {
    const QPoint corner = moving().corner();
    const QPoint offset = corner - standing().corner();
    if (const std::optional<Vector> normal =
            overlap_normal(standing().mask, moving().mask, offset.x(), offset.y())) {
        return Touch{middleOf(pairReport().shared), {normal->x, normal->y}};
    }
    if (const std::optional<Vector> normal =
            overlap_normal(m_map.collision(), moving().mask, corner.x(), corner.y())) {
        return Touch{middleOf(mapReport().shared), {normal->x, normal->y}};
    }
    return m_blocked;
}

QPoint PreviewScene::cornerToPivot() const {
    return pixelAt(moving().pivot) - moving().poseOffset;
}

bool PreviewScene::canFindHitArea() const {
    constexpr int largestSide = 4096;
    const QSize size = moving().box().size() + standing().box().size();
    return std::max(size.width(), size.height()) <= largestSide;
}

Stencil PreviewScene::hitArea() const {
    if (moving().box().isEmpty() || standing().box().isEmpty() || !canFindHitArea()) {
        return {};
    }
    Placed<Bitmap> offsets = standing().pixels.convolve(moving().pixels);
    return {std::move(offsets.shape), standing().corner() + toQt(offsets.offset) + cornerToPivot()};
}

Stencil PreviewScene::spawnArea(const QRect& area) const {
    // A sprite whose pivot is in `area` may reach out of it.
    const QRect corners = area.translated(-cornerToPivot());
    const QRect room = QRect(corners.topLeft(), corners.size() + moving().box().size()) & m_map.extent();
    if (room.isEmpty() || std::max(room.width(), room.height()) + 2 * m_options.spawnMargin > max_side) {
        return {};
    }
    return {free_positions(m_map.collision(), moving().mask, toCore(room), m_options.spawnMargin),
            room.topLeft() + cornerToPivot()};
}

void PreviewScene::scatter(const QRect& area) {
    constexpr int count = 10;
    m_scattered.clear();
    for (int each = 0; each < count; ++each) {
        if (const auto free = find_free(m_map.collision(), moving().mask, toCore(area & m_map.extent()),
                                        m_options.spawnMargin, ++m_seed)) {
            m_scattered.push_back(toQt(*free));
        }
    }
    if (m_scattered.empty()) {
        emit m_editor.notice(tr("There is no free spot in view for this sprite and margin."));
    }
    emit changed();
}

} // namespace hitmask::app
