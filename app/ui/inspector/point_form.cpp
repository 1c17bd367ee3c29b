#include "ui/inspector/point_form.hpp"

#include "model/base/unique_names.hpp"
#include "model/characters/point_edits.hpp"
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
    connect(m_place, &PlaceFields::edited, this, &PointForm::move);
}

void PointForm::rename() {
    const QString old = m_editor.workspace.toolOptions().pointName;
    QString name = tidyName(m_name->text(), old);
    m_name->setModified(false);
    // A name that no frame has yet only chooses which point the next click places.
    if (name != old && m_editor.workspace.sheet() != nullptr &&
        pointNames(*m_editor.workspace.sheet()).contains(old)) {
        m_editor.editSheet(tr("Rename Point"), [&](SheetEdit& edit) { name = renamePoint(edit, old, name); });
    }
    m_editor.workspace.set(&ToolOptions::pointName, name);
    showName(m_name, name);
}

void PointForm::startAnother() {
    UniqueNames names;
    for (const QString& name : pointNames(*m_editor.workspace.sheet())) {
        names.take(name);
    }
    m_editor.workspace.set(&ToolOptions::pointName, names.take("point"));
    m_name->setFocus();
    m_name->selectAll();
}

void PointForm::move(Qt::Orientation axis, double fromPivot) {
    const Workspace& workspace = m_editor.workspace;
    const QString name = workspace.toolOptions().pointName;
    const int frame = *workspace.frame();
    const QPointF pivot = workspace.sheet()->pivot(frame);
    QPointF place = workspace.sheet()->points(frame)[name];
    (axis == Qt::Horizontal ? place.rx() : place.ry()) = std::clamp<double>(
        (axis == Qt::Horizontal ? pivot.x() : pivot.y()) + fromPivot, -limits::imageSide, limits::imageSide);
    m_editor.editSheet(
        tr("Set Point: %1").arg(name), [&](SheetEdit& edit) { setPoint(edit, frame, name, place); },
        QString("point %1 %2").arg(frame).arg(name));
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
