#include "ui/inspector/shape_form.hpp"

#include "ui/look/icons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/controls.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace hitmask::app {

namespace {

/// Shapes belong to frames, so one that is meant for an attack also shows in a walk that uses its frame.
QStringList otherAnimationsWith(const Workspace& workspace, const FrameShape& shape) {
    if (shape.scope != ShapeScope::Frame && shape.scope != ShapeScope::Animation) {
        return {};
    }
    const Sheet& sheet = *workspace.sheet();
    const QString meant = shape.scope == ShapeScope::Frame ? workspace.timeline().name : shape.animation;
    const auto hasShape = [&](const Animation::Step& step) {
        return shape.scope == ShapeScope::Frame ? step.frame == workspace.frame()
                                                : sheet.animationShows(meant, step.frame);
    };
    QStringList names;
    for (const Animation& animation : sheet.playableAnimations()) {
        if (!meant.isEmpty() && animation.name != meant && std::ranges::any_of(animation.steps, hasShape)) {
            names.append(animation.name);
        }
    }
    return names;
}

} // namespace

ShapeForm::ShapeForm(Editor& editor)
    : m_editor(editor), m_name(nameField(tr("Shape name"), tr("What the game and the exports call it"))),
      m_kind(choiceBox(tr("Shape kind"), tr("A box, a circle or a capsule"))),
      m_scope(choiceBox(tr("Applies to"), tr("The frames that share this shape"))),
      m_override(described(new QCheckBox(tr("Differs on this frame")), tr("Differs on this frame"),
                           tr("This frame has its own in place of the shared one"))),
      m_elsewhere(plainLabel({}, "muted")) {
    const std::array<QString, 4> names = {"x", "y", tr("width"), tr("height")};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const bool isPlace = index < 2;
        QSpinBox* box = m_numbers.at(index) =
            numberBox(tr("Shape %1").arg(names.at(index)),
                      isPlace ? tr("Its top-left corner, counted from the pivot") : tr("Its size in pixels"),
                      isPlace ? -limits::imageSide : 1, limits::imageSide);
        box->setPrefix(names.at(index).left(1) + ' ');
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(box, isPlace ? 2 : 3, 1 + static_cast<int>(index % 2));
        connect(box, &QSpinBox::valueChanged, this, [this, index] { takeNumber(index); });
    }
    int row = 0;
    for (const QString& label : {tr("Name"), tr("Kind"), tr("From pivot"), tr("Size"), tr("Applies to")}) {
        grid->addWidget(plainLabel(label), row++, 0);
    }
    grid->addWidget(m_name, 0, 1, 1, 2);
    grid->addWidget(m_kind, 1, 1, 1, 2);
    grid->addWidget(m_scope, 4, 1, 1, 2);
    grid->addWidget(m_override, 5, 1, 1, 2);
    grid->addWidget(m_elsewhere, 6, 0, 1, 3);
    m_elsewhere->setWordWrap(true);
    m_elsewhere->setAccessibleName(tr("Other animations"));
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    m_override->setFocusPolicy(Qt::TabFocus);

    connect(m_name, &QLineEdit::editingFinished, this, &ShapeForm::rename);
    connect(m_scope, &QComboBox::activated, this, &ShapeForm::chooseScope);
    connect(m_kind, &QComboBox::activated, this, [this] {
        change(tr("Change Shape"), [this](SheetEdit& edit, const ShapePlace& place) {
            setShape(edit, place, m_editor.workspace.selectedShape()->shape.as(chosenIn<ShapeKind>(m_kind)));
        });
    });
    connect(m_override, &QCheckBox::clicked, this, [this](bool differs) {
        change(differs ? tr("Override Shape") : tr("Share Shape Again"),
               [differs](SheetEdit& edit, const ShapePlace& place) {
                   setShapeOverridden(edit, place, differs);
               });
    });
}

void ShapeForm::change(const QString& name, const ShapeChange& change, const QString& mergeKey) {
    changeSelectedShape(m_editor, name, change, mergeKey);
    // A change that was refused must not stay in the controls.
    if (m_editor.workspace.selectedShape()) {
        refresh();
    }
}

void ShapeForm::takeNumber(std::size_t index) {
    change(
        tr("Change Shape"),
        [&](SheetEdit& edit, const ShapePlace& place) {
            HitShape shape = m_editor.workspace.selectedShape()->shape;
            shape.rect = {m_numbers[0]->value(), m_numbers[1]->value(), m_numbers[2]->value(),
                          m_numbers[3]->value()};
            if (shape.kind == ShapeKind::circle && index >= 2) {
                shape.rect.setSize(QSize(1, 1) * m_numbers.at(index)->value());
            }
            setShape(edit, place, shape);
        },
        QString("shape %1").arg(index));
}

void ShapeForm::rename() {
    QString name;
    if (m_name->isModified()) {
        m_name->setModified(false);
        change(tr("Rename Shape"), [&](SheetEdit& edit, const ShapePlace& place) {
            name = renameShape(edit, place, m_name->text());
        });
    }
    if (!name.isEmpty()) {
        m_editor.workspace.selectShape(name);
    }
}

void ShapeForm::chooseScope() {
    const std::optional<FrameShape> selected = m_editor.workspace.selectedShape();
    if (const auto scope = chosenIn<ShapeScope>(m_scope); selected && scope != selected->scope) {
        change(tr("Change Where a Shape Applies"), [&](SheetEdit& edit, const ShapePlace& place) {
            setShapeScope(edit, place, scope, m_editor.workspace.timeline().name);
        });
    }
}

void ShapeForm::refresh() {
    const FrameShape selected = *m_editor.workspace.selectedShape();
    const QRect rect = selected.shape.rect;
    showName(m_name, selected.name);
    m_name->setReadOnly(selected.scope == ShapeScope::Slice);
    showChoices(m_kind,
                {{tr("Box"), static_cast<int>(ShapeKind::box), lineIcon("shape-box")},
                 {tr("Circle"), static_cast<int>(ShapeKind::circle), lineIcon("shape-circle")},
                 {tr("Capsule"), static_cast<int>(ShapeKind::capsule), lineIcon("shape-capsule")}},
                static_cast<int>(selected.shape.kind));
    const std::array values = {rect.x(), rect.y(), rect.width(), rect.height()};
    for (std::size_t index = 0; index < values.size(); ++index) {
        showValue(m_numbers.at(index), values.at(index));
    }
    std::vector<Choice> scopes = {{tr("This frame"), static_cast<int>(ShapeScope::Frame)}};
    if (const QString animation =
            selected.scope == ShapeScope::Animation ? selected.animation : m_editor.workspace.timeline().name;
        !animation.isEmpty()) {
        scopes.push_back({tr("Animation %1").arg(animation), static_cast<int>(ShapeScope::Animation)});
    }
    scopes.push_back({tr("The whole sheet"), static_cast<int>(ShapeScope::Sheet)});
    if (selected.scope == ShapeScope::Slice) {
        scopes.push_back({tr("As Aseprite's slice says"), static_cast<int>(ShapeScope::Slice)});
    }
    showChoices(m_scope, scopes, static_cast<int>(selected.scope));
    m_override->setVisible(selected.scope != ShapeScope::Frame);
    showChecked(m_override, selected.isOverride);
    const QStringList others = otherAnimationsWith(m_editor.workspace, selected);
    m_elsewhere->setText(tr("Also shows in %1, through the same frames.").arg(others.join(", ")));
    m_elsewhere->setVisible(!others.isEmpty());
}

} // namespace hitmask::app
