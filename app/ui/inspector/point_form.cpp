#include "ui/inspector/point_form.hpp"

#include "editing/commands/character_edits.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/place_fields.hpp"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace hitmask::app {

PointForm::PointForm(Editor& editor)
    : m_editor(editor),
      m_name(nameField(tr("Point name"), tr("What the game asks for, on every frame that has it"))),
      m_place(new PlaceFields(tr("Point"), tr("Counted from the pivot"))) {
    QToolButton* another = iconButton("add", tr("Another Point"), tr("Start a point of another name"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->addWidget(plainLabel(tr("Name")), 0, 0);
    grid->addLayout(rowOf({m_name, another}), 0, 1);
    grid->addWidget(plainLabel(tr("From pivot")), 1, 0);
    grid->addWidget(m_place, 1, 1);
    grid->setColumnStretch(1, 1);
    connect(m_name, &QLineEdit::editingFinished, this, &PointForm::rename);
    connect(another, &QToolButton::clicked, this, &PointForm::startAnother);
    connect(m_place, &PlaceFields::edited, this,
            [this](Qt::Orientation axis, double fromPivot) { moveCurrentPoint(m_editor, axis, fromPivot); });
}

void PointForm::rename() {
    m_name->setModified(false);
    renameCurrentPoint(m_editor, m_name->text());
    showName(m_name, m_editor.workspace.toolOptions().pointName);
}

void PointForm::startAnother() {
    startAnotherPoint(m_editor.workspace);
    m_name->setFocus();
    m_name->selectAll();
}

void PointForm::refresh() {
    const Workspace& workspace = m_editor.workspace;
    const QString& name = workspace.toolOptions().pointName;
    const std::map<QString, QPointF> points = workspace.sheet()->points(*workspace.frame());
    showName(m_name, name);
    m_place->setEnabled(points.contains(name));
    m_place->showPlaces(
        {points.contains(name) ? points.at(name) - workspace.sheet()->pivot(*workspace.frame()) : QPointF()});
}

} // namespace hitmask::app
