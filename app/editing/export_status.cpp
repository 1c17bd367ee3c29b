#include "editing/export_status.hpp"

#include "formats/export/exporters.hpp"

namespace hitmask::app {

ExportStatus::ExportStatus(const Document& document) : m_document(document) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &ExportStatus::check);
    connect(&document, &Document::settled, &m_pause, qOverload<>(&QTimer::start));
}

void ExportStatus::check() {
    m_pause.stop();
    const Project& project = m_document.committed();
    if (project.exports.empty()) {
        m_job.cancel();
        m_state = State::NoExports;
        m_reason.reset();
        emit changed();
        return;
    }
    m_job.start([project](Progress&) { return findStaleExport(project); },
                [this](Failure stale) {
                    m_state = stale ? State::OutOfDate : State::UpToDate;
                    m_reason = std::move(stale);
                    emit changed();
                });
}

} // namespace hitmask::app
