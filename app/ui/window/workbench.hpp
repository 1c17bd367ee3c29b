#pragma once

#include "ui/parts/window_parts.hpp"

#include <QWidget>

class QSplitter;
class QToolBar;

namespace hitmask::app {

class Panel;
class StageCanvas;
class Stage;

/// The stage, with the tool bars and a column of panels on each side. Panels take the room that their content
/// needs, so there is nothing to arrange but the columns' widths.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(WindowParts& parts);

    StageCanvas& canvas() const;
    QVariantMap layoutState() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolBar* toolBar();
    QWidget* leftColumn();
    QWidget* rightColumn();
    /// With a command that shows and hides it.
    Panel* toggled(const QString& id, const QString& text, Panel* panel);
    /// An empty one gives the usual layout.
    void restoreLayout(const QVariantMap& state);
    void shareWidth();

    WindowParts& m_parts;
    Stage* m_stage;
    QSplitter* m_columns;
    std::map<QString, Panel*> m_panels;
    /// Of the left and the right column, as the user set them; 0 for the usual.
    int m_leftWidth = 0;
    int m_rightWidth = 0;
};

} // namespace hitmask::app
