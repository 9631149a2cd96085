using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Panel_N : MonoBehaviour
{
    public Text label, ammoLabel;
    public Button buy;
    public CanvasGroup group;
    public float fadeTime = 0.25f;
    int selected;

    void OnEnable()
    {
        Events.ScoreChanged += Refresh;
        buy.onClick.AddListener(() => { if (Manager_N.Instance.Buy(Selected())) Refresh(Manager_N.Instance.Score); });
        StartCoroutine(Fade(1));
    }

    void OnDisable() { Events.ScoreChanged -= Refresh; }

    Item_N Selected() { return Manager_N.Instance.items[selected]; }

    public void Select(int step)
    {
        selected = Mathf.Clamp(selected + step, 0, Manager_N.Instance.items.Count - 1);
        Refresh(Manager_N.Instance.Score);
    }

    void Refresh(int score)
    {
        var item = Selected();
        int cost = item.PriceFor(Manager_N.Instance.Count(item));
        label.text = $"{item.title}: {cost} of {score}";
        buy.interactable = cost <= score;
        if (ammoLabel != null) ammoLabel.text = Player.Instance.Current.Ammo.ToString();
    }

    IEnumerator Fade(float to)
    {
        float from = group.alpha;
        for (float t = 0; t < fadeTime; t += Time.deltaTime)
        {
            group.alpha = Mathf.Lerp(from, to, t / fadeTime);
            yield return null;
        }
        group.alpha = to;
    }
}
