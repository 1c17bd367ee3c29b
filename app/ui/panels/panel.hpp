#pragma once

#include "editing/editor.hpp"
#include "ui/widgets/action_set.hpp"

#include <QVBoxLayout>
#include <QWidget>

namespace hitmask::app {

/// A column of controls that shows some of the editor's state.
class Panel : public QWidget {
public:
    explicit Panel(Editor& editor) : m_editor(editor), m_column(new QVBoxLayout(this)) {
        m_column->setContentsMargins(4, 2, 4, 4);
        m_column->setSpacing(4);
        connect(&editor.document, &Document::settled, this, &Panel::refresh);
        connect(&editor.workspace, &Workspace::changed, this, &Panel::refresh);
    }

protected:
    /// Makes the controls show the present state. It is called often, so it must be quick.
    virtual void refresh() = 0;

    Editor& m_editor;
    QVBoxLayout* m_column;
};

} // namespace hitmask::app
