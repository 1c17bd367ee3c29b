#include "ui/inspector/inspector.hpp"

#include "ui/inspector/animation_form.hpp"
#include "ui/inspector/map_form.hpp"
#include "ui/inspector/pivot_form.hpp"
#include "ui/inspector/point_form.hpp"
#include "ui/inspector/recipe_form.hpp"
#include "ui/inspector/shape_form.hpp"
#include "ui/inspector/tag_form.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/frame_grid.hpp"

#include <QAction>
#include <QCheckBox>
#include <QEvent>
#include <QPushButton>
#include <QScrollArea>

namespace hitmask::app {
namespace {

/// Asks for the height of its content, and scrolls if it gets less.
class SnugScrollArea : public QScrollArea {
public:
    explicit SnugScrollArea(QWidget* content) {
        setWidget(content);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    }

    QSize sizeHint() const override {
        return {width(), widget()->hasHeightForWidth() ? widget()->heightForWidth(viewport()->width())
                                                       : widget()->sizeHint().height()};
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
            updateGeometry();
        }
        return QScrollArea::eventFilter(watched, event);
    }
};

QString sizeInWords(QSize size) {
    return QObject::tr("%1 × %2 px").arg(size.width()).arg(size.height());
}

std::pair<QString, QString> describeMap(const TileMap& map) {
    const MapContent& content = *map.content;
    const QString place =
        content.place.isNull()
            ? QString()
            : QObject::tr(", at (%1, %2) in its world").arg(content.place.x()).arg(content.place.y());
    return {
        map.name,
        QObject::tr("%1, in cells of %2").arg(sizeInWords(content.extent.size()), sizeInWords(content.cell)) +
            place};
}

/// `frameAt(index)` gives each frame's number.
template <typename FrameAt>
QString framesInWords(const Sheet& sheet, int count, FrameAt frameAt) {
    if (count == 0) {
        return QObject::tr("No frames");
    }
    const QSize first = sheet.frameRect(frameAt(0)).size();
    bool areAlike = true;
    for (int index = 1; index < count && areAlike && !sheet.art->grid; ++index) {
        areAlike = sheet.frameRect(frameAt(index)).size() == first;
    }
    return count == 1 ? sizeInWords(first)
                      : QObject::tr("%1 frames of %2")
                            .arg(count)
                            .arg(areAlike ? sizeInWords(first) : QObject::tr("mixed sizes"));
}

} // namespace

Inspector::Inspector(Editor& editor, ActionSet& actions, Prompts& prompts)
    : Panel(editor, tr("Inspector")), m_facts(plainLabel({}, "muted")),
      m_slice(actionButton(actions["sheet.slice"])), m_map(new MapForm(editor, actions)),
      m_animation(new AnimationForm(editor, actions)), m_shape(new ShapeForm(editor)),
      m_point(new PointForm(editor)), m_pivot(new PivotForm(editor, actions)),
      m_recipe(new RecipeForm(editor, actions, prompts)),
      m_overhang(described(
          new QCheckBox(tr("Masks may leave their frames")), tr("Masks may leave their frames"),
          tr("By painting, growing or a shape. Otherwise what lies outside is cut, and shown in stripes."))),
      m_tags(new TagForm(editor, actions)) {
    m_facts->setWordWrap(true);
    m_facts->setAccessibleName(tr("Facts"));
    m_slice->setIconSize({16, 16});
    m_facts->setMinimumHeight(m_slice->sizeHint().height());
    QHBoxLayout* facts = rowOf({m_facts, m_slice});
    facts->setStretch(0, 1);
    auto* content = new QVBoxLayout;
    content->setContentsMargins(4, 0, 4, 4);
    content->setSpacing(6);
    content->addLayout(facts);
    content->addWidget(m_map);
    content->addWidget(m_animation);
    content->addWidget(m_shape);
    content->addWidget(m_point);
    content->addWidget(m_pivot);
    content->addWidget(m_recipe);
    content->addWidget(m_overhang);
    content->addWidget(m_tags);
    m_column->addWidget(new SnugScrollArea(holding(content)));
    m_overhang->setFocusPolicy(Qt::TabFocus);
    connect(m_overhang, &QCheckBox::clicked, actions["sheet.overhang"], &QAction::trigger);
}

std::pair<QString, QString> Inspector::describeSelection() const {
    const Workspace& workspace = m_editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    const std::vector<int>& frames = workspace.selectedFrames();
    if (const std::optional<FrameShape> shape = workspace.selectedShape()) {
        return {workspace.layer().name + " › " + shape->name, tr("Delete removes it.")};
    }
    if (workspace.toolOptions().tool == ToolId::Point && workspace.frame()) {
        const QString& name = workspace.toolOptions().pointName;
        return {tr("Point"), sheet.points(*workspace.frame()).contains(name)
                                 ? frameTitle(sheet, *workspace.frame())
                                 : tr("Not on this frame. Click to place it.")};
    }
    if (workspace.recipeScope() == RecipeScope::Project) {
        return {tr("Every sheet"), tr("Unless it has settings of its own")};
    }
    if (workspace.recipeScope() == RecipeScope::Frames && workspace.frame()) {
        QString facts =
            framesInWords(sheet, static_cast<int>(frames.size()), [&](int index) { return frames[index]; });
        if (frames.size() == 1) {
            facts +=
                tr(", pivot at (%1, %2)").arg(sheet.pivot(frames[0]).x()).arg(sheet.pivot(frames[0]).y());
        }
        return {!workspace.animation().isEmpty() ? sheet.name + " › " + workspace.animation()
                : frames.size() == 1             ? frameTitle(sheet, frames[0])
                                                 : tr("Frames of %1").arg(sheet.name),
                facts};
    }
    if (workspace.selectedSheets().size() == 1) {
        return {workspace.animation().isEmpty() ? sheet.name : sheet.name + " › " + workspace.animation(),
                framesInWords(sheet, sheet.frameCount(), std::identity())};
    }
    int total = 0;
    for (const SheetId id : workspace.selectedSheets()) {
        total += m_editor.snapshot().sheet(id)->frameCount();
    }
    return {tr("%1 sheets").arg(workspace.selectedSheets().size()), tr("%1 frames in all").arg(total)};
}

void Inspector::refresh() {
    const Workspace& workspace = m_editor.workspace;
    const bool isOnMap = workspace.isOnMap();
    const bool isOnSheet = !isOnMap && workspace.sheet() != nullptr;
    const ToolId tool = workspace.toolOptions().tool;
    const bool isOnFrame = isOnSheet && workspace.frame();
    const bool isOnShape = isOnFrame && workspace.selectedShape();
    const bool isOnPoint = isOnFrame && tool == ToolId::Point;
    const bool showsRecipe = isOnSheet && !isOnShape && !isOnPoint;
    setHasContent(isOnMap || isOnSheet);
    if (isOnMap || isOnSheet) {
        const auto [title, facts] = isOnMap ? describeMap(*workspace.map()) : describeSelection();
        setTitle(title);
        m_facts->setText(facts);
    }
    m_slice->setVisible(showsRecipe && workspace.recipeScope() == RecipeScope::Sheets &&
                        workspace.selectedSheets().size() == 1 && workspace.sheet()->original.art &&
                        workspace.sheet()->original.art->isSliceable);
    const auto show = [](auto* form, bool isWanted) {
        form->setVisible(isWanted);
        if (isWanted) {
            form->refresh();
        }
    };
    show(m_map, isOnMap);
    // The Frame view has the timeline for that.
    show(m_animation, showsRecipe && !workspace.animation().isEmpty() && !workspace.showsFrame());
    show(m_shape, isOnShape);
    show(m_point, isOnPoint);
    show(m_pivot, isOnFrame && (tool == ToolId::Pivot || workspace.showsFrame()));
    show(m_recipe, showsRecipe);
    m_overhang->setVisible(isOnFrame && !isOnPoint && !workspace.sheet()->art->isTileset &&
                           (isOnShape || workspace.showsFrame() ||
                            workspace.sheet()->recipe(workspace.layer().id, *workspace.frame()).grow > 0));
    showChecked(m_overhang, isOnSheet && workspace.sheet()->overhangs);
    m_tags->refresh();
}

} // namespace hitmask::app
