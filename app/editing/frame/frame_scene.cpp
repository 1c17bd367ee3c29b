#include "editing/frame/frame_scene.hpp"

#include "editing/stage_pixels.hpp"
#include "model/characters/timeline.hpp"
#include "model/recipes/pixel_rules.hpp"

#include <numeric>

namespace hitmask::app {

namespace {

/// What can be gone through at each move of the mouse.
constexpr std::size_t mostSteps = 512;
constexpr std::int64_t mostStepPixels = std::int64_t{1} << 24;

bool isQuickToMeasure(const Sheet& sheet, const Animation& animation) {
    const auto add = [&](std::int64_t sum, const Animation::Step& step) {
        return sum + std::int64_t{sheet.frameRect(step.frame).width()} * sheet.frameRect(step.frame).height();
    };
    return animation.steps.size() <= mostSteps &&
           std::accumulate(animation.steps.begin(), animation.steps.end(), std::int64_t{0}, add) <=
               mostStepPixels;
}

QTransform mirrorAbout(int x) {
    return {-1, 0, 0, 1, 2.0 * x, 0};
}

QRect mirroredAboutZero(const QRect& rect) {
    return rect.translated(-2 * rect.x() - rect.width(), 0);
}

Animation stillOf(int frame) {
    return {{}, {{frame}}};
}

/// The sprite's animation while the sheet has it, and else its frame.
Animation animationOf(const Sheet& sheet, const SpriteSetup& setup) {
    if (setup.animation.isEmpty()) {
        return stillOf(setup.frame);
    }
    const std::vector<Animation> offered = offeredAnimations(sheet);
    const auto named = std::ranges::find(offered, setup.animation, &Animation::name);
    return named != offered.end() ? *named : stillOf(setup.frame);
}

/// Round a frame's art, in its coordinates. It is all of a frame that is blank, or too large to look at.
QRect artBoundsOf(const Sheet& sheet, int frame, LayerId layer) {
    constexpr int largestLookedAt = 1024;
    const QRect area = sheet.frameArea(frame);
    if (area.isEmpty() || std::max(area.width(), area.height()) > largestLookedAt) {
        return area;
    }
    const QImage picture = sheet.art->image.copy(sheet.frameRect(frame));
    const QRect art = toQt(applyRule(picture, visibleArt(sheet.recipe(layer, frame))).bounds());
    return art.isEmpty() ? area : art;
}

/// Without masks, it still says which step shows when.
Fighter fighterOf(const Editor& editor, const Sheet& sheet, const Animation& animation,
                  std::optional<LayerId> layer) {
    Fighter fighter{.steps = {}, .loops = animation.loops};
    for (const Animation::Step& step : animation.steps) {
        fighter.steps.push_back({layer ? editor.masks.whole(sheet, *layer, step.frame) : Stencil(),
                                 sheet.pivot(step.frame), step.duration});
    }
    return fighter;
}

} // namespace

FrameScene::FrameScene(Editor& editor, const PreviewScene& preview, const Player& player)
    : m_editor(editor), m_preview(preview), m_player(player) {
    connect(&editor.document, &Document::opened, this, [this] { m_options = {}; });
    connect(&editor.document, &Document::changed, this, &FrameScene::forget);
    connect(&editor.masks, &MaskStore::changed, this, &FrameScene::forget);
    connect(&editor.workspace, &Workspace::sheetChanged, this, [this] {
        // New art for the same sheet leaves B where it stands, to see whether the blow still lands.
        const Sheet* sheet = m_editor.workspace.sheet();
        if (const SheetId id = sheet != nullptr ? sheet->id : SheetId(); std::exchange(m_sheet, id) != id) {
            m_place.reset();
        }
        m_derived.reset();
    });
    connect(&editor.workspace, &Workspace::changed, this, &FrameScene::forget);
    connect(&preview, &PreviewScene::changed, this, &FrameScene::followPreview);

    constexpr int tick = 16;
    m_ticker.setInterval(tick);
    connect(&player, &Player::frameDue, this, [this] { m_stepClock.start(); });
    connect(&player, &Player::playingChanged, this, [this] {
        if (m_player.isPlaying()) {
            m_ticker.start();
        } else {
            m_ticker.stop();
        }
        // What stops the player may be a change that has not been announced here yet.
        forget();
    });
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        if (m_editor.workspace.showsFrame() &&
            std::exchange(m_tickedStep, opposingStep()) != opposingStep()) {
            emit changed();
        }
    });
}

void FrameScene::forget() {
    m_derived.reset();
    if (m_editor.workspace.showsFrame()) {
        emit changed();
    }
}

void FrameScene::followPreview() {
    SpriteSetup setup = m_preview.sprite(Slot::B).setup;
    const bool isSameSprite = setup.sheet == m_setup.sheet && setup.animation == m_setup.animation &&
                              (setup.frame == m_setup.frame || !setup.animation.isEmpty());
    setup.frame = isSameSprite ? m_setup.frame : setup.frame;
    if (std::exchange(m_setup, setup) == setup) {
        return;
    }
    if (!isSameSprite) {
        m_place.reset();
    }
    forget();
    if (!isSameSprite) {
        emit rearranged();
    }
}

void FrameScene::toggle(bool Options::*option) {
    m_options.*option = !(m_options.*option);
    forget();
    if (option != &Options::isOpponentFlipped) {
        emit rearranged();
    }
}

void FrameScene::arrange(const Options& options, std::optional<QPoint> place) {
    m_options = options;
    m_place = place;
    forget();
    emit rearranged();
}

FrameScene::Stance FrameScene::stanceOf(const Sheet& sheet, const Animation& animation) const {
    const int first = animation.steps.front().frame;
    const QRect art = artBoundsOf(sheet, first, m_editor.project().solidLayer().id);
    Stance stance{.body = art.translated(-sheet.anchor(first)), .frames = {}};
    // A pivot near the feet is on the floor. One in the middle says nothing of it.
    const int feet = stance.body.y() + stance.body.height();
    stance.floor = feet <= stance.body.height() / 4 ? 0 : feet;
    for (const Animation::Step& step : animation.steps) {
        stance.frames |= sheet.frameArea(step.frame).translated(-sheet.anchor(step.frame));
    }
    return stance;
}

const FrameScene::Derived& FrameScene::derived() const {
    if (m_derived) {
        return *m_derived;
    }
    const Workspace& workspace = m_editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    Derived made{workspace.timeline()};
    // The frames of a whole sheet have nothing to do with each other, so the current one has the stage.
    made.stance = stanceOf(sheet, made.timeline.name.isEmpty() ? stillOf(*workspace.frame()) : made.timeline);

    const Sheet* other = m_options.showsOpponent ? m_editor.snapshot().sheet(m_setup.sheet) : nullptr;
    bool isQuick = isQuickToMeasure(sheet, made.timeline);
    if (other != nullptr && other->hasFrame(m_setup.frame) &&
        m_editor.project().layer(m_setup.layer) != nullptr) {
        made.opposing = animationOf(*other, m_setup);
        made.opposingStance = stanceOf(*other, made.opposing);
        isQuick = isQuick && isQuickToMeasure(*other, made.opposing);
        made.opposingFighter =
            fighterOf(m_editor, *other, made.opposing, isQuick ? std::optional(m_setup.layer) : std::nullopt);
        const QPoint apart = distanceIn(made);
        made.opposingFighter.position = {m_options.isMirrored ? -apart.x() : apart.x(), apart.y()};
        made.opposingFighter.isFlipped = m_options.isOpponentFlipped != m_options.isMirrored;
    }
    if (isQuick) {
        Fighter attacker = fighterOf(m_editor, sheet, made.timeline, workspace.layer().id);
        attacker.isFlipped = m_options.isMirrored;
        made.data = frameDataOf(attacker, made.opposingFighter);
    }
    return m_derived.emplace(std::move(made));
}

QPoint FrameScene::distanceIn(const Derived& derived) const {
    const QRect& own = derived.stance.frames;
    const QRect& body = derived.opposingStance.body;
    const int gap = own.width() / 4;
    const QPoint usual(
        own.x() + own.width() + gap - (m_options.isOpponentFlipped ? mirroredAboutZero(body) : body).x(), 0);
    return m_place.value_or(usual) + QPoint(0, derived.stance.floor - derived.opposingStance.floor);
}

QPoint FrameScene::distance() const {
    return distanceIn(derived());
}

void FrameScene::setDistance(QPoint distance) {
    m_place = distance - QPoint(0, derived().stance.floor - derived().opposingStance.floor);
    forget();
}

QPoint FrameScene::onStage(QPoint fromAnchor) const {
    const Workspace& workspace = m_editor.workspace;
    return workspace.frameCorner() + workspace.sheet()->anchor(*workspace.frame()) + fromAnchor;
}

QTransform FrameScene::sheetToStage() const {
    const Workspace& workspace = m_editor.workspace;
    if (!m_options.isMirrored || !workspace.showsFrame()) {
        return {};
    }
    // The committed pivot, so that the stage does not move under a pivot that is being dragged.
    const Sheet& sheet = *m_editor.document.committed().sheet(workspace.sheet()->id);
    return mirrorAbout(workspace.frameCorner().x() + sheet.anchor(*workspace.frame()).x());
}

int FrameScene::opposingStep() const {
    const Derived& made = derived();
    if (made.opposing.steps.empty()) {
        return 0;
    }
    const int step = m_editor.workspace.step();
    if (made.data && !m_player.isPlaying()) {
        return made.data->steps[step].otherStep;
    }
    std::int64_t time = 0;
    for (int earlier = 0; earlier < step; ++earlier) {
        time += made.timeline.steps[earlier].duration;
    }
    if (m_player.isPlaying()) {
        time += std::min<std::int64_t>(m_stepClock.elapsed(), made.timeline.steps[step].duration - 1);
    }
    return stepAt(made.opposingFighter, time);
}

std::optional<FrameScene::Opponent> FrameScene::opponent() const {
    const Derived& made = derived();
    if (made.opposing.steps.empty()) {
        return std::nullopt;
    }
    const Sheet& sheet = *m_editor.snapshot().sheet(m_setup.sheet);
    const int frame = made.opposing.steps[opposingStep()].frame;
    const QPoint corner = onStage(made.opposingFighter.position) - sheet.anchor(frame);
    const QTransform toStage =
        (made.opposingFighter.isFlipped ? mirrorAbout(sheet.anchor(frame).x()) : QTransform()) *
        QTransform::fromTranslate(corner.x(), corner.y());
    const Stencil mask = placedBy(toStage, m_editor.masks.whole(sheet, m_setup.layer, frame));
    const QRect art =
        toStage.mapRect(QRectF(made.opposingStance.body.translated(sheet.anchor(frame)))).toRect();
    const QRect body = art | toQt(mask.bitmap.bounds()).translated(mask.origin);
    return Opponent{&sheet, frame, m_setup.layer, toStage, mask, body};
}

int FrameScene::floor() const {
    return onStage({0, derived().stance.floor}).y();
}

QRect FrameScene::ownExtent() const {
    const Derived& made = derived();
    const Sheet& sheet = *m_editor.workspace.sheet();
    const QRect& frames = made.stance.frames;
    if (!sheet.overhangs) {
        return frames;
    }
    // With room to draw an attack, which mostly goes forwards.
    QRect extent = frames + QMargins(frames.width() / 4, 0, frames.width() / 2, 0);
    const bool looksAtEveryStep = made.data && !made.timeline.name.isEmpty();
    for (const int frame :
         looksAtEveryStep ? made.timeline.frames() : std::vector{*m_editor.workspace.frame()}) {
        for (const Layer& layer : m_editor.project().layers) {
            extent |= m_editor.masks.whole(sheet, layer.id, frame).rect().translated(-sheet.anchor(frame));
        }
    }
    return extent;
}

QRect FrameScene::extent() const {
    const Derived& made = derived();
    const QRect own = ownExtent();
    QRect all = m_options.isMirrored ? mirroredAboutZero(own) : own;
    if (const QRect& other = made.opposingStance.frames; !made.opposing.steps.empty()) {
        all |= (made.opposingFighter.isFlipped ? mirroredAboutZero(other) : other)
                   .translated(made.opposingFighter.position);
    }
    return all.translated(onStage({})) + (QMargins() + std::max(1, std::min(all.width(), all.height()) / 8));
}

} // namespace hitmask::app
