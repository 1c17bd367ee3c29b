#pragma once

#include "ui/panels/panel.hpp"
#include "ui/widgets/controls.hpp"

#include <QMouseEvent>
#include <QUndoView>

namespace hitmask::app {

/// The steps that can be undone. A click goes to one.
class HistoryPanel : public Panel {
public:
    explicit HistoryPanel(Editor& editor) : Panel(editor, tr("History")) {
        auto* steps = new Steps(&editor.document.history());
        steps->setAccessibleName(tr("History"));
        steps->setEmptyLabel(tr("Start"));
        steps->setUniformItemSizes(true);
        steps->setTextElideMode(Qt::ElideMiddle);
        steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        steps->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_column->addWidget(steps, 1);
    }

protected:
    void refresh() override {}

private:
    class Steps : public QUndoView {
    public:
        using QUndoView::QUndoView;

    protected:
        // Whoever looks for a menu with the right button does not mean to undo.
        void mousePressEvent(QMouseEvent* event) override {
            if (event->button() == Qt::LeftButton) {
                QUndoView::mousePressEvent(event);
            }
        }
    };
};

} // namespace hitmask::app
