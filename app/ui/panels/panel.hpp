#pragma once

#include "editing/editor.hpp"
#include "ui/widgets/action_set.hpp"

#include <QBoxLayout>
#include <QFrame>

class QAbstractButton;
class QLabel;

namespace hitmask::app {

/// A titled column of controls that shows some of the editor's state.
class Panel : public QFrame {
    Q_OBJECT

public:
    Panel(Editor& editor, const QString& title);

    /// It is on show while the user wants it and it has something to say.
    bool isWanted() const { return m_isWanted; }
    bool isShown() const { return m_isShown; }
    void setWanted(bool isWanted);

signals:
    void shownChanged();

protected:
    /// Makes the controls show the present state. It is called often, so it must be quick.
    virtual void refresh() = 0;
    void setTitle(const QString& title);
    /// Puts buttons beside the title.
    void addButtons(ActionSet& actions, const QStringList& ids);
    void addButton(QAbstractButton* button);
    void setHasContent(bool hasContent);

    Editor& m_editor;
    QVBoxLayout* m_column;

private:
    QLabel* m_title;
    QHBoxLayout* m_header;
    bool m_isWanted = true;
    bool m_hasContent = true;
    bool m_isShown = true;
};

} // namespace hitmask::app
