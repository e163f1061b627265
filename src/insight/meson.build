insight_dep = study_dep
