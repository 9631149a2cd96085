using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Manager_N : MonoBehaviour
{
    public static Manager_N Instance { get; private set; }
    public List<Item_N> items = new List<Item_N>();
    public float saveInterval = 30;
    readonly Dictionary<string, int> owned = new Dictionary<string, int>();
    int score;
    float lastSave;
    public int Score => score;

    void Awake()
    {
        if (Instance != null)
        {
            Destroy(gameObject);
            return;
        }
        Instance = this;
        score = PlayerPrefs.GetInt(name, 0);
    }

    void Update()
    {
        if (Time.time - lastSave > saveInterval) Save();
    }

    public void Add(int amount)
    {
        score += amount;
        Events.RaiseScore(score);
        if (score % 1000 == 0) Manager_M.Instance.Add(1);
    }

    public bool Buy(Item_N item)
    {
        int cost = item.PriceFor(Count(item));
        if (cost > score) return false;
        Add(-cost);
        owned[item.title] = Count(item) + 1;
        item.Apply(Player.Instance);
        return true;
    }

    public int Count(Item_N item) { return owned.TryGetValue(item.title, out int count) ? count : 0; }

    public void Save()
    {
        lastSave = Time.time;
        PlayerPrefs.SetInt(name, score);
        foreach (var pair in owned) PlayerPrefs.SetInt(name + pair.Key, pair.Value);
    }
}
