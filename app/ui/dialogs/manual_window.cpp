#include "ui/dialogs/manual_window.hpp"

#include <QBoxLayout>
#include <QDir>
#include <QListWidget>
#include <QTextBrowser>

namespace hitmask::app {

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Hitmask Manual"));
    auto* contents = new QListWidget;
    auto* page = new QTextBrowser;
    contents->setAccessibleName(tr("Contents"));
    contents->setFixedWidth(210);
    page->setAccessibleName(tr("Page"));
    page->setOpenExternalLinks(true);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(16);

    QStringList names = QStringList("editor.md") + QDir(":/docs").entryList({"*.md"});
    names.removeDuplicates();
    for (const QString& name : names) {
        QFile file(":/docs/" + name);
        contents->addItem(file.open(QIODevice::ReadOnly)
                              ? QString(file.readLine()).remove('#').remove('`').trimmed()
                              : name);
    }
    connect(contents, &QListWidget::currentRowChanged, page,
            [page, names](int row) { page->setSource(QUrl("qrc:/docs/" + names[row])); });
    connect(page, &QTextBrowser::sourceChanged, contents, [contents, names](const QUrl& url) {
        const QSignalBlocker quiet(contents);
        contents->setCurrentRow(static_cast<int>(names.indexOf(url.fileName())));
    });
    contents->setCurrentRow(0);

    auto* row = new QHBoxLayout(this);
    row->addWidget(contents);
    row->addWidget(page);
    resize(1000, 640);
}

} // namespace hitmask::app
